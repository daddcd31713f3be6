"""A browser, with the site that is its only way out. Runs on one page may share them."""

import contextlib
from pathlib import Path

from dicespec.drivers.page.browser import Chromium
from dicespec.drivers.page.site import Site
from dicespec.settings import Settings


class Stage(contextlib.ExitStack):
    site: Site | None = None
    _made_for: object = None

    def open(
        self, page: Path | None, root: Path | None, own_url: str | None, settings: Settings
    ) -> tuple[Site, Chromium]:
        if not self.site or self._made_for != (page, root, own_url):
            self.close()
            self.site = Site(page, settings.libraries, root)
            self.callback(self.site.close)
            self._chromium = Chromium(self.site.proxy, own_url, settings.start_timeout)
            self.callback(self._chromium.close)
            self._made_for = (page, root, own_url)
        self.site.loaded.clear()
        return self.site, self._chromium
