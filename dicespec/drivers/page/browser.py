"""Finds Chromium, and starts it with no way out but the proxy."""

import contextlib
import os
import re
import shutil
import signal
import socket
import subprocess
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

from dicespec.drivers.page.devtools import DevTools, DevToolsError
from dicespec.support import processes
from dicespec.support.text import clip
from dicespec.verdicts import CannotJudge

SETTING = "DICESPEC_BROWSER"
PROGRAMS = (
    "chromium-headless-shell",  # It starts and loads pages sooner than the whole browser.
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
# The browser reads commands from descriptor 3 and answers on 4.
WITH_PIPE = ("/bin/sh", "-c", 'exec "$0" "$@" 3<&0 4<&0 </dev/null >&2')
# Most are work that Chromium would do at every load, and without them a load takes a third less.
# Deferring tasks would make each click wait for a frame.
UNUSED_FEATURES = """AimEnabled AutofillServerCommunication DeferRendererTasksAfterInput
    HttpsFirstBalancedModeAutoEnable HttpsUpgrades InitialWebUI LensOverlay MediaRouter
    NetworkTimeServiceQuerying OptimizationHints PaintHolding PreconnectToSearch RenderDocument
    SpareRendererForSitePerProcess Translate WebUIOmniboxAimPopup WebUIOmniboxPopup
    WebUIReloadButton"""
# Left to itself, Chromium looks up its maker's hosts at every start.
NO_LOOKUPS = "--host-resolver-rules=MAP * ~NOTFOUND"
FLAGS = (
    *("--headless", "--remote-debugging-pipe", "--no-startup-window", "--no-first-run"),
    # Nothing of the machine's or the maker's takes part.
    *("--disable-extensions", "--disable-component-extensions-with-background-pages"),
    *("--disable-background-networking", "--disable-component-update", "--disable-breakpad"),
    *("--disable-field-trial-config", "--password-store=basic", "--use-mock-keychain"),
    *("--accept-lang=en-US", "--force-color-profile=srgb", "--hide-scrollbars", "--mute-audio"),
    # A window that nobody sees runs at full speed, and has a mouse.
    *("--disable-background-timer-throttling", "--disable-renderer-backgrounding"),
    *("--disable-ipc-flooding-protection", "--disable-hang-monitor", "--allow-pre-commit-input"),
    "--blink-settings=primaryHoverType=2,availableHoverTypes=2,"
    "primaryPointerType=4,availablePointerTypes=4",
    "--enable-bfcache",  # Without it, the headless shell never restores a page on Back.
    "--disable-prompt-on-repost",
    "--disable-dev-shm-usage",  # A container's is small.
    "--enable-unsafe-swiftshader",  # WebGL with no GPU
    f"--disable-features={','.join(UNUSED_FEATURES.split())}",
    "--disable-gpu",
    "--disable-frame-rate-limit",  # A screenshot waits for several frames.
    "--disable-quic",
    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--webrtc-ip-handling-policy=disable_non_proxied_udp",
    # A page cannot take the machine's memory. A load is short, so only very hot code is optimized.
    "--js-flags=--max-old-space-size=512 --max-semi-space-size=8 --no-maglev "
    "--invocation-count-for-turbofan=100000",
)


def find_browser() -> str:
    if setting := os.environ.get(SETTING):
        if found := shutil.which(setting):
            return found
        raise CannotJudge(f"no browser at {setting!r}, which {SETTING} names; {HOW_TO_GET_ONE}")
    installed = [
        found for program in PROGRAMS if (found := shutil.which(Path(program).expanduser()))
    ]
    if unconfined := [program for program in installed if not _is_a_snap(program)]:
        return str(unconfined[0])
    from playwright.sync_api import sync_playwright  # It is slow to import, and seldom needed.

    with sync_playwright() as driver:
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
        self._process: subprocess.Popen[bytes] | None = None
        self.is_sandboxed = os.geteuid() != 0  # Chromium refuses it to root.

    def running(self) -> DevTools:
        tries = 0
        while self._process is None:
            program, output = find_browser(), self._scratch / "output"
            try:
                self._launch(program, output)
            except DevToolsError:
                self.kill()
                cause = _why_not_started(output.read_text("utf-8", "replace"))
                if (tries := tries + 1) == 3:
                    raise CannotJudge(f"the browser {program} would not start: {cause}") from None
                self.is_sandboxed &= "sandbox" not in cause.lower()
        return self._devtools

    def kill(self) -> None:
        if process := self._process:
            self._process = None
            with self._pipe, process, contextlib.suppress(OSError):
                os.killpg(process.pid, signal.SIGKILL)

    def close(self) -> None:
        self.kill()
        self._closers.close()

    def _launch(self, program: str, output: Path) -> None:
        profile = f"--user-data-dir={tempfile.mkdtemp(dir=self._scratch)}"
        # With no zygote a start is quicker, but the sandbox needs one.
        unconfined = [] if self.is_sandboxed else ["--no-sandbox", "--no-zygote"]
        self._pipe, its_end = socket.socketpair()
        with its_end, output.open("wb") as errors:
            self._process = subprocess.Popen(
                [*WITH_PIPE, program, *self._flags, profile, *unconfined],
                stdin=its_end.fileno(),
                stderr=errors,
                env={**os.environ, "TMPDIR": str(self._scratch)},
                start_new_session=True,
            )
        self._devtools = DevTools(self._pipe, max(self._start_timeout, 30))
        self.version = self._devtools.call("Browser.getVersion")["product"].partition("/")[2]


def _why_not_started(output: str) -> str:
    said = list(dict.fromkeys(re.findall(r"(?m)^ *(?:\[[^]]*\] *)?(\S.*)$", output)))
    fatal = re.findall(r"(?m):FATAL:[^]]*\] *(\S.*)$", output)
    return clip("; ".join(fatal[:1] or said[-2:]) or "it gave no answer", 400)
