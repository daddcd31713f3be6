// The browser's own tasks and frames, which no clock of ours governs.

const real = {
  setTimeout: setTimeout.bind(window),
  requestAnimationFrame: requestAnimationFrame.bind(window),
  now: performance.now.bind(performance),
};
const FRAME_MS = 16;
const realPause = (ms = FRAME_MS) => new Promise((resolve) => real.setTimeout(resolve, ms));

let requestsInFlight = 0;
const realFetch = fetch.bind(window);
window.fetch = (...args) => {
  requestsInFlight += 1;
  return realFetch(...args).finally(() => (requestsInFlight -= 1));
};

// React and others draw in tasks that they post to themselves, one after another.
const MOST_POSTED_TASKS = 200;
const postToPort = MessagePort.prototype.postMessage;
let hasPostedTask = false;
for (const owner of [MessagePort.prototype, window]) watch(owner, "postMessage", () => (hasPostedTask = true));

const ownChannel = new MessageChannel();
async function nextTask() {
  for (let task = 0; task < MOST_POSTED_TASKS; task += 1) {
    const wasPosted = hasPostedTask;
    hasPostedTask = false;
    await new Promise((resolve) => {
      ownChannel.port1.onmessage = resolve;
      postToPort.call(ownChannel.port2, 0);
    });
    // Tasks of different sources keep no order, so one that was posted gets a second turn.
    if (!wasPosted && !hasPostedTask) return;
  }
}

// The window is minimized until a frame is needed; the harness then restores it and calls again.
const NEEDS_FRAMES = Symbol("needs frames");
let isDrawn = false;
let isFrameOwed = false;

// The page is told that it is hidden only as it is left. One that observes its layout gets frames.
let isLeft = false;
const visibilityState = { get: () => (isLeft ? "hidden" : "visible") };
Object.defineProperties(document, { hidden: { get: () => isLeft }, visibilityState });
addEventListener("visibilitychange", (event) => event.isTrusted && event.stopImmediatePropagation(), true);
for (const type of ["pagehide", "pageshow"]) {
  addEventListener(type, () => {
    const hasChanged = isLeft !== (isLeft = type === "pagehide");
    if (hasChanged && !isRetired) document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  });
}
for (const kind of [IntersectionObserver, ResizeObserver]) watch(kind.prototype, "observe", () => (isFrameOwed = true));

async function nextFrame() {
  isFrameOwed = !isDrawn;
  if (!isDrawn) throw NEEDS_FRAMES;
  await new Promise((resolve) => {
    real.requestAnimationFrame(resolve);
    real.setTimeout(resolve, 2000);
  });
}

// A page may write its last words as it is left, after its storage has been cleared.
const PARTING_EVENTS = ["beforeunload", "pagehide", "unload"];
let isRetired = false;
const silence = (event) => isRetired && event.stopImmediatePropagation();

// The browser delivers these events only with a real frame, so one is awaited if they matter.
const FRAME_EVENTS = new Set(["animationend", "transitionend", "finish", "close"]);
const clickTargets = new WeakSet();
let listensForFrameEvents = false;
const addListener = EventTarget.prototype.addEventListener;
watch(EventTarget.prototype, "addEventListener", function (type) {
  listensForFrameEvents ||= FRAME_EVENTS.has(type);
  if (type === "click" && this instanceof Element) touched.add(this), clickTargets.add(this);
  // Only beside a listener of the page's own: an unload listener would rule out a real Back.
  if (PARTING_EVENTS.includes(type)) addListener.call(this, type, silence, true);
});

const allAnimations = () => withBuiltIns(() => allRoots().flatMap((at) => at.getAnimations()));
const endTimeOf = (animation) => animation.effect?.getComputedTiming().endTime ?? 0;
const willEnd = (animation) => animation.playState === "running" && endTimeOf(animation) < Infinity;
