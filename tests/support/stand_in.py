"""The command with a stand-in for the browser, so that a class is judged in a moment.

A page gets its scripts as the real server would give them. It is a game if that code says "Roll",
and breaks every rule about a bust if it says "BUG".
"""

import re
from urllib.parse import urljoin

from dicespec import runner
from dicespec.drivers import PAGE
from dicespec.drivers.page import browser, implementation
from dicespec.drivers.page.page_files import address_of, digest, file_for, read_within_limit
from dicespec.runner import reuse
from dicespec.runner.session import result_for
from dicespec.variant import Variant
from dicespec.verdicts import CannotJudge
from tests.support import preloaded

GOOD = "<button>Roll</button><script></script>"
BAD = "<button>Roll</button><script>BUG</script>"
FEW_RULES = ("--depth", "examples", "--only", "bank-it.bust", "--only", "bank-it.drawing")


def loading(*sources):
    return "".join(f'<script src="{source}"></script>' for source in sources)


class Page:
    capabilities, games, variant = PAGE, ("bank-it",), Variant()
    actions, doubts = 0, ()

    def __init__(self, target, settings):
        self.identity = {"name": target.name or target.source, "version": "", "adapter": "page"}
        self.loaded = {}

        def load(url):
            content = read_within_limit(file_for(url, target.path, target.root, settings.libraries))
            self.loaded[url] = digest(content)
            return (content or b"").decode()

        url = address_of(target.path, target.root)
        page = load(url)
        self.code = page + "".join(load(urljoin(url, s)) for s in re.findall(r'src="(.*?)"', page))
        if "Roll" not in self.code:
            raise CannotJudge(f"{target.source}: not recognised as a game")

    def close(self):
        pass


def _run_checks(session, checks, goes_on_after):
    for check in checks:
        if check.rule.layer == "manual":
            result = result_for(check, "not_tested", "a person should check it")
        elif "bust" in check.rule.id and "BUG" in session.implementation.code:
            result = result_for(check, "failed", "subtotal: expected 0, saw 9")
        else:
            result = result_for(check, "passed")
        session.results[check.id] = result


def run(*arguments):
    implementation.Page, runner.run_pytest, reuse._judge = Page, _run_checks, str
    browser.find_browser = str
    preloaded.run(*arguments)
