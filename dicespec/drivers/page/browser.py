"""Finds Chromium, starts it with no way out but the proxy, and ends it when a page hangs."""

import contextlib
import os
import re
import shutil
import threading
from collections.abc import Iterator
from pathlib import Path
from unittest import mock
from urllib.parse import urlsplit

import psutil
from playwright.sync_api import Browser, Playwright, sync_playwright

from dicespec.support import processes
from dicespec.support.stopwatch import Stopwatch
from dicespec.support.text import clip
from dicespec.verdicts import CannotJudge

SETTING = "DICESPEC_BROWSER"
PROGRAMS = (
    *("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"),
    *(
        f"{home}/Applications/{name}.app/Contents/MacOS/{name}"
        for name in ("Chromium", "Google Chrome")
        for home in ("", "~")
    ),
)
HOW_TO_GET_ONE = (
    "install Chromium (`apt-get install chromium`, or `python -m playwright install chromium`), "
    f"or set {SETTING} to the path of Chromium or Chrome"
)
DRIVER_GRACE = 5  # seconds for Playwright to report that its browser has gone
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
    installed = [
        found for program in PROGRAMS if (found := shutil.which(Path(program).expanduser()))
    ]
    if unconfined := [program for program in installed if not _is_a_snap(program)]:
        return str(unconfined[0])
    with contextlib.nullcontext(playwright) if playwright else sync_playwright() as driver:
        own = driver.chromium.executable_path
    if found_last := next(filter(os.path.isfile, [own, *installed]), None):
        return str(found_last)
    raise CannotJudge(f"no browser was found; {HOW_TO_GET_ONE}")


def _is_a_snap(program: str | Path) -> bool:
    """A snap cannot read the system's temporary folder. Ubuntu's `chromium-browser` starts one."""
    path = Path(program).resolve()
    is_script = path.stat().st_size < 10_000
    return path.name == "snap" or (is_script and b"/snap/bin/" in path.read_bytes())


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
        self._closers = contextlib.ExitStack()
        self._scratch = self._closers.enter_context(processes.scratch_folder())
        self._start_driver()
        self._browser: Browser | None = None
        self._allowed: tuple[Stopwatch, float] | None = None
        self._interrupted = False
        self._closed = threading.Event()
        self.overdue = False
        self.is_sandboxed = os.geteuid() != 0  # Chromium refuses it to root.
        threading.Thread(target=self._watch, daemon=True).start()

    @property
    def has_lost_its_driver(self) -> bool:
        return not all(map(processes.is_alive, self._drivers))

    def running(self) -> Browser:
        if self._browser is None:
            program = find_browser(self._playwright)
            for is_last in (False, False, True):
                try:
                    self._browser = self._launch(program)
                    break
                except Exception as error:
                    if is_last:
                        cause = _why_not_started(str(error))
                        raise CannotJudge(
                            f"the browser {program} would not start: {cause}"
                        ) from None
                    self.is_sandboxed &= "sandbox" not in _why_not_started(str(error)).lower()
        assert self._browser
        return self._browser

    @contextlib.contextmanager
    def within(self, seconds: float) -> Iterator[None]:
        """Input and evaluation ignore time-outs on a looping page, so the browser is killed."""
        self.overdue = False
        self._allowed = Stopwatch(), seconds
        try:
            yield
        except KeyboardInterrupt:
            self._interrupted = True
            raise
        finally:
            self._allowed = None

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
        self._closers.close()

    def _start_driver(self) -> None:
        earlier = set(processes.descendants(os.getpid()))
        # The driver makes the browser's profile, and takes no environment but ours.
        with mock.patch.dict(os.environ, TMPDIR=str(self._scratch)):
            self._playwright = sync_playwright().start()
        self._drivers = [p for p in processes.descendants(os.getpid()) if p not in earlier]

    def _launch(self, program: str) -> Browser:
        if self.has_lost_its_driver:
            with contextlib.suppress(Exception):
                self._playwright.stop()
            self._start_driver()
        return self._playwright.chromium.launch(
            executable_path=program,
            # With no zygote a start is quicker, but the sandbox needs one.
            args=[*self._flags, *["--no-zygote"] * (not self.is_sandboxed)],
            chromium_sandbox=self.is_sandboxed,
            ignore_default_args=["--disable-back-forward-cache"],
            handle_sigint=False,
            timeout=max(self._start_timeout, 30) * 1000,
        )

    def _watch(self) -> None:
        while not self._closed.wait(0.1):
            if (allowed := self._allowed) and allowed[0].read() > allowed[1]:
                self.overdue = True
                self.kill()
                # A call that is made just as the browser dies may never be answered.
                if allowed is self._allowed and allowed[0].read() > allowed[1] + DRIVER_GRACE:
                    processes.kill(self._drivers)


def _why_not_started(message: str) -> str:
    """Playwright's first line says only that the browser has closed. Its log has the cause."""
    said = list(dict.fromkeys(re.findall(r"(?m)\[err\] +(?:\[[^]]*\] *)?(\S.*)$", message)))
    fatal = re.findall(r"(?m):FATAL:[^]]*\] *(\S.*)$|^(Chromium sandboxing failed)", message)
    lines = ["".join(found) for found in fatal[:1]] or said[-2:] or message.splitlines()[:1]
    return clip("; ".join(lines), 400)
