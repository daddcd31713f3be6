"""Why a page may be blank, dead or unreadable, in words that its author can act on."""

from pathlib import Path
from urllib.parse import urlsplit

from dicespec.drivers.page.page_files import HOST, locate
from dicespec.drivers.page.page_log import PageLog
from dicespec.drivers.page.site import Site

FOLDERS_ABOVE = 3


def ends_inside_a_script(content: bytes) -> bool:
    text = content.lower().replace(b"\0", b"")  # Tags are ASCII, in UTF-16 too.
    return text.rfind(b"<script") > text.rfind(b"</script")


def unavailable_script(log: PageLog, site: Site, own_url: str) -> str | None:
    for url in log.scripts:
        parts = urlsplit(url)
        if site.loaded.get(url):
            continue
        if parts.netloc not in (HOST, urlsplit(own_url).netloc):
            return (
                f"it needs a library that was blocked, since pages get no network: {url} "
                "(put a copy of that name in the page's folder, or in --libraries DIR)"
            )
        if site.page:
            return _why_missing(*locate(url, site.page, site.root))
    return None


def _why_missing(name: str, folder: Path) -> str:
    wanted, missing = folder / name, f"its script {name} was not found"
    try:
        # A browser drops the ../ of an address that climbs above the site.
        if any((above / name).is_file() for above in [folder, *folder.parents[:FOLDERS_ABOVE]]):
            return f"its script {name} is hidden or outside the page's folder, so it is not served"
        places = {wanted.parent, folder}
        for file in sorted(file for place in places if place.is_dir() for file in place.iterdir()):
            if file.name.lower() == wanted.name.lower():
                return f"{missing}, though the page's folder has {file.relative_to(folder)}"
    except (OSError, ValueError):
        pass
    return missing
