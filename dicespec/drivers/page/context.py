"""A browser context: what its page, frames, workers and pop-ups may load, and what they do."""

import base64
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit
from urllib.request import url2pathname

from dicespec.drivers.page.devtools import DevTools, DevToolsError, Message
from dicespec.drivers.page.page_files import file_within
from dicespec.drivers.page.page_log import PageLog
from dicespec.drivers.page.site import HEADERS

HOLD_NEW_TARGETS = {"autoAttach": True, "waitForDebuggerOnStart": True, "flatten": True}
NO_SERVICE_WORKERS = "Object.assign(navigator.serviceWorker ?? {}, { async register() {} })"
VIEWPORT = {"width": 1100, "height": 900}
# In place of those of the person whose machine this is.
USUAL_PREFERENCES = [
    {"name": "prefers-color-scheme", "value": "light"},
    {"name": "prefers-reduced-motion", "value": "no-preference"},
    {"name": "prefers-contrast", "value": "no-preference"},
]
NO_NETWORK = {"offline": True, "latency": 0, "downloadThroughput": -1, "uploadThroughput": -1}


@dataclass(frozen=True)
class Visit:
    """What is the same at every load."""

    url: str
    selectors: Mapping[str, str] = field(default_factory=dict)
    answers: tuple[str, ...] = ()  # for its prompts
    goal: int | None = None  # the answer to a prompt for the winning score
    libraries: Callable[[str], tuple[str, bytes] | None] | None = None  # answers other hosts
    java_script_enabled: bool = True
    offline: bool = False
    root: Path | None = None  # of the files that it may load; with none, its own folder


class Load(NamedTuple):
    """What may differ from one load to the next."""

    first: str  # an expression, for as soon as the page is there
    width: int = VIEWPORT["width"]
    has_touch: bool = False
    is_drawn: bool = False


class Context:
    def __init__(self, devtools: DevTools, visit: Visit, agent: str) -> None:
        self.log, self.load, self.loads = PageLog(), Load("", width=0), 0
        self.is_drawn, self.status = True, 200  # of the page's last response
        self._devtools, self._visit = devtools, visit
        self._sessions: dict[str, str] = {}  # by target
        self._page = self._stage = ""
        self._navigation = self._first = -1  # commands whose replies are still to be taken
        self._id = devtools.call("Target.createBrowserContext")["browserContextId"]
        devtools.listeners.append(self._hear)
        devtools.send("Browser.setDownloadBehavior", behavior="deny", browserContextId=self._id)
        devtools.call("Target.setAutoAttach", **HOLD_NEW_TARGETS)
        page = devtools.call("Target.createTarget", url="about:blank", browserContextId=self._id)
        self._page = page["targetId"]
        while self._page not in self._sessions:
            devtools.receive()
        self.send("Page.addScriptToEvaluateOnNewDocument", source=agent)
        self.send("Emulation.setFocusEmulationEnabled", enabled=True)
        self.send("Emulation.setLocaleOverride", locale="en-US")
        self.call("Emulation.setEmulatedMedia", features=USUAL_PREFERENCES)

    def send(self, method: str, **parameters: Any) -> int:
        return self._devtools.send(method, self._sessions[self._page], **parameters)

    def call(self, method: str, **parameters: Any) -> Message:
        return self._devtools.reply(self.send(method, **parameters))

    def evaluate(self, expression: str) -> Message:
        return self.call("Runtime.evaluate", expression=expression, awaitPromise=True)

    def draw(self, is_drawn: bool) -> None:
        """Nobody is watching, so the window is minimized unless frames or pixels are needed."""
        if is_drawn != self.is_drawn:
            self.is_drawn, window = is_drawn, self.call("Browser.getWindowForTarget")["windowId"]
            bounds = {"windowState": "normal" if is_drawn else "minimized"}
            self.call("Browser.setWindowBounds", windowId=window, bounds=bounds)
            # A page that is made to feel focused is drawn even when minimized.
            self.call("Emulation.setFocusEmulationEnabled", enabled=is_drawn)
            self.call("Page.bringToFront")

    def begin(self, load: Load) -> None:
        """Sets off for the page as on a first visit, and does not wait."""
        url = self._visit.url
        if self.loads and self.evaluate("window.__dicespecRetire?.()")["result"].get("value"):
            origin = "{}://{}".format(*urlsplit(url))
            self.call("Storage.clearDataForOrigin", origin=origin, storageTypes="all")
        if "#" in url:  # Going to the same fragment would not load anything.
            self.navigate("Page.navigate", url="about:blank")
        if (load.width, load.has_touch) != (self.load.width, self.load.has_touch):
            self.draw(True)
            size = {**VIEWPORT, "width": load.width, "deviceScaleFactor": 1, "mobile": False}
            screen = {"screenWidth": load.width, "screenHeight": VIEWPORT["height"]}
            self.call("Emulation.setDeviceMetricsOverride", **size, **screen)
            self.call("Emulation.setTouchEmulationEnabled", enabled=load.has_touch)
        self.draw(load.is_drawn)
        self.log, self.load, self.loads, self._first = PageLog(), load, self.loads + 1, 0
        self._stage, self._navigation = "leaving", self.send("Page.navigate", url=url)

    def finish(self) -> Message:
        """Waits for the load that was begun, and returns the value of its first expression."""
        self._arrive(self._navigation, "loaded")
        return self._devtools.reply(self._first)

    def navigate(self, method: str, *, until: str = "loaded", **parameters: Any) -> None:
        """Gives a command that leads to another document, which has "arrived" and then "loaded"."""
        self._stage = "leaving"
        self._arrive(self.send(method, **parameters), until)

    def _arrive(self, command: int, until: str) -> None:
        if failure := self._devtools.reply(command).get("errorText"):
            raise DevToolsError(f"{failure} at {self._visit.url}")
        while self._stage not in (until, "loaded"):
            self._devtools.receive()

    def close(self) -> None:
        self._devtools.listeners.remove(self._hear)
        self._devtools.send("Target.disposeBrowserContext", browserContextId=self._id)

    def _hear(self, event: Message) -> None:
        session, about = event.get("sessionId", ""), event.get("params", {})
        if event["method"] == "Target.attachedToTarget":
            if about["targetInfo"].get("browserContextId") == self._id:
                self._sessions[about["targetInfo"]["targetId"]] = about["sessionId"]
                self._confine(about["sessionId"])
        elif session in self._sessions.values():
            self._note(event["method"], about, session)
            if session == self._sessions.get(self._page):
                self._follow_page(event["method"], about)

    def _confine(self, session: str) -> None:
        """Before the target runs anything. A worker refuses what is meant for a frame."""
        send, visit = self._devtools.send, self._visit
        for domain in ("Page", "Runtime", "Network"):
            send(f"{domain}.enable", session)
        send("Page.addScriptToEvaluateOnNewDocument", session, source=NO_SERVICE_WORKERS)
        send("Emulation.setScriptExecutionDisabled", session, value=not visit.java_script_enabled)
        if visit.offline:
            send("Network.emulateNetworkConditions", session, **NO_NETWORK)
        if visit.url.startswith("file:"):
            send("Fetch.enable", session)
        elif visit.libraries:  # The proxy answers the rest.
            send("Fetch.enable", session, patterns=[{"urlPattern": "https://*"}])
        send("Target.setAutoAttach", session, **HOLD_NEW_TARGETS)
        send("Runtime.runIfWaitingForDebugger", session)

    def _follow_page(self, event: str, about: Message) -> None:
        if event == "Inspector.targetCrashed":
            raise DevToolsError("the page crashed")
        if event == "Page.frameNavigated" and about["frame"]["id"] == self._page:
            self._stage = "arrived"
            if address := about["frame"].get("unreachableUrl"):
                raise DevToolsError(f"net::ERR_FAILED at {address}")
        elif about.get("frameId") != self._page:
            return
        elif event == "Network.responseReceived" and about["type"] == "Document":
            self.status = about["response"]["status"]
        elif event == "Page.frameStoppedLoading" and self._stage == "arrived":
            self._stage = "loaded"
            if not self._first:
                first = self.load.first
                self._first = self.send("Runtime.evaluate", expression=first, awaitPromise=True)

    def _note(self, event: str, about: Message, session: str) -> None:
        if event == "Network.requestWillBeSent":
            url, kind = about["request"]["url"], about.get("type")
            is_a_page = kind == "Document" and about["frameId"] in self._sessions
            if not ((is_a_page and self._owns(url)) or (kind == "Other" and "icon" in url)):
                self.log = self.log.with_request(url, is_script=kind == "Script")
        elif event == "Network.webSocketCreated":
            self.log = self.log.with_request(about["url"])
        elif event == "Runtime.exceptionThrown":
            self.log = self.log.with_error(about["exceptionDetails"])
        elif event == "Page.javascriptDialogOpening":
            # Only a frame's dialogs get here; the page's own are answered on its side.
            self.log = self.log.with_line(f"{about['type']}: {about['message']}")
            self._devtools.send("Page.handleJavaScriptDialog", session, accept=True)
        elif event == "Fetch.requestPaused":
            method, answer = self._answer(about["request"]["url"])
            self._devtools.send(method, session, requestId=about["requestId"], **answer)

    def _answer(self, url: str) -> tuple[str, Message]:
        visit = self._visit
        if visit.url.startswith("file:"):
            page, path = (Path(url2pathname(urlsplit(each).path)) for each in (visit.url, url))
            if url.startswith("file:") and (
                path == page or file_within(visit.root or page.parent, path)
            ):
                return "Fetch.continueRequest", {}
        elif self._owns(url):
            return "Fetch.continueRequest", {}
        elif copy := visit.libraries and visit.libraries(url):
            headers = {"Content-Type": copy[0], **HEADERS}
            return "Fetch.fulfillRequest", {
                "responseCode": 200,
                "responseHeaders": [{"name": n, "value": v} for n, v in headers.items()],
                "body": base64.b64encode(copy[1]).decode(),
            }
        return "Fetch.failRequest", {"errorReason": "Failed"}

    def _owns(self, url: str) -> bool:
        return urlsplit(url)[:2] == urlsplit(self._visit.url)[:2]
