"""Finds Chromium, starts it with no way out but the proxy, and ends it when a page hangs."""

import contextlib
import os
import shutil
import tempfile
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlsplit

import psutil
from playwright.sync_api import Browser, Error, Playwright, sync_playwright

from dicespec.support import processes
from dicespec.verdicts import CannotJudge

SETTING = "DICESPEC_BROWSER"
PROGRAMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
HOW_TO_GET_ONE = (
    "install Chromium (`apt-get install chromium`, or `python -m playwright install chromium`), "
    f"or set {SETTING} to the path of Chromium or Chrome"
)
# This list replaces Playwright's. Most entries are work that Chromium would do at every load, and
# without them a load takes a third less. Deferring tasks would make each click wait for a frame.
UNUSED_FEATURES = (
    "AimEnabled",
    "AutofillServerCommunication",
    "DeferRendererTasksAfterInput",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "InitialWebUI",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
    "RenderDocument",
    "SpareRendererForSitePerProcess",
    "Translate",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxPopup",
    "WebUIReloadButton",
)
# Left to itself, Chromium looks up its maker's hosts at every start.
NO_LOOKUPS = "--host-resolver-rules=MAP * ~NOTFOUND"
FLAGS = (
    f"--disable-features={','.join(UNUSED_FEATURES)}",
    "--disable-gpu",
    "--enable-blink-features=ComputedAccessibilityInfo",  # Element.computedName
    "--disable-quic",
    "--no-zygote",
    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--webrtc-ip-handling-policy=disable_non_proxied_udp",
    # A page cannot take the machine's memory, and earlier loads are collected soon. No load lasts
    # long enough to repay the eager compiler, Maglev.
    "--js-flags=--max-old-space-size=512 --max-semi-space-size=2 --optimize-for-size --no-maglev",
)


def find_browser(playwright: Playwright | None = None) -> str:
    if setting := os.environ.get(SETTING):
        if found := shutil.which(setting):
            return found
        raise CannotJudge(f"no browser at {setting!r}, which {SETTING} names; {HOW_TO_GET_ONE}")
    if found := next(filter(None, map(shutil.which, PROGRAMS)), None):
        return found
    with contextlib.nullcontext(playwright) if playwright else sync_playwright() as driver:
        own = driver.chromium.executable_path
    if Path(own).is_file():
        return own
    raise CannotJudge(f"no browser was found; {HOW_TO_GET_ONE}")


class Chromium:
    def __init__(self, proxy: str, own_url: str | None, start_timeout: float) -> None:
        """`own_url` is a URL target, whose host and port alone bypass the proxy."""
        bypass, resolvable = "<-loopback>", "EXCLUDE 127.0.0.1"
        if own_url:
            parts = urlsplit(own_url)
            host = f"[{parts.hostname}]" if ":" in (parts.hostname or "") else parts.hostname
            bypass += f";{host}:{parts.port or (443 if parts.scheme == 'https' else 80)}"
            resolvable += f", EXCLUDE {parts.hostname}"
        self._flags = [
            *FLAGS,
            f"--proxy-server={proxy}",
            f"--proxy-bypass-list={bypass}",
            f"{NO_LOOKUPS}, {resolvable}",
        ]
        self._start_timeout = start_timeout
        # A browser that is killed leaves its temporary files behind.
        self._scratch = tempfile.TemporaryDirectory(prefix="dicespec-", ignore_cleanup_errors=True)
        earlier = set(processes.descendants(os.getpid()))
        self._playwright = sync_playwright().start()
        self._drivers = [p for p in processes.descendants(os.getpid()) if p not in earlier]
        self._browser: Browser | None = None
        self._deadline: float | None = None
        self._interrupted = False
        self._closed = threading.Event()
        self.overdue = False
        threading.Thread(target=self._watch, daemon=True).start()

    def running(self) -> Browser:
        if self._browser is None:
            program = find_browser(self._playwright)
            try:
                self._browser = self._playwright.chromium.launch(
                    executable_path=program,
                    args=self._flags,
                    ignore_default_args=["--disable-back-forward-cache"],
                    env={**os.environ, "TMPDIR": self._scratch.name},
                    handle_sigint=False,
                    timeout=max(self._start_timeout, 30) * 1000,
                )
            except Error as error:
                cause = error.message.splitlines()[0]
                raise CannotJudge(f"the browser {program} would not start: {cause}") from None
        return self._browser

    @contextlib.contextmanager
    def within(self, seconds: float) -> Iterator[None]:
        """Input and evaluation ignore time-outs on a looping page, so the browser is killed."""
        self.overdue = False
        self._deadline = time.monotonic() + seconds
        try:
            yield
        except KeyboardInterrupt:
            self._interrupted = True
            raise
        finally:
            self._deadline = None

    def kill(self) -> None:
        self._browser = None
        for driver in self._drivers:
            processes.kill(processes.descendants(driver.pid))

    def close(self) -> None:
        self.kill()
        # After an interruption Playwright's loop may be dead, and a call would never return.
        # Its driver then tidies up by itself, when its input closes or it is told to end.
        if self._interrupted:
            for driver in self._drivers:
                with contextlib.suppress(psutil.Error):
                    driver.terminate()
                    driver.wait(2)
        else:
            with contextlib.suppress(Exception):
                self._playwright.stop()
        self._closed.set()
        self._scratch.cleanup()

    def _watch(self) -> None:
        while not self._closed.wait(0.1):
            deadline = self._deadline
            if deadline is not None and time.monotonic() > deadline:
                self.overdue = True
                self.kill()
