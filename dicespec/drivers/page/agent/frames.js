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
for (const owner of [MessagePort.prototype, window]) {
  const post = owner.postMessage;
  owner.postMessage = function (...args) {
    hasPostedTask = true;
    return post.apply(this, args);
  };
}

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

// The page is not told that it is minimized. One that observes its own layout gets frames.
Object.defineProperties(document, { hidden: { value: false }, visibilityState: { value: "visible" } });
addEventListener("visibilitychange", (event) => event.stopImmediatePropagation(), true);
for (const { prototype } of [IntersectionObserver, ResizeObserver]) {
  const { observe } = prototype;
  prototype.observe = function (...args) {
    isFrameOwed = true;
    return observe.apply(this, args);
  };
}

async function nextFrame() {
  isFrameOwed = !isDrawn;
  if (!isDrawn) throw NEEDS_FRAMES;
  await new Promise((resolve) => {
    real.requestAnimationFrame(resolve);
    real.setTimeout(resolve, 2000);
  });
}

// The browser delivers these events only with a real frame, so one is awaited if they matter.
const FRAME_EVENTS = new Set(["animationend", "transitionend", "finish", "close"]);
const clickTargets = new WeakSet();
let listensForFrameEvents = false;
const addListener = EventTarget.prototype.addEventListener;
EventTarget.prototype.addEventListener = function (type, ...rest) {
  listensForFrameEvents ||= FRAME_EVENTS.has(type);
  if (type === "click" && this instanceof Element) touched.add(this), clickTargets.add(this);
  return addListener.call(this ?? window, type, ...rest);
};

const allAnimations = () =>
  withBuiltIns(() => allRoots().flatMap((at) => at.getAnimations()));
const endTimeOf = (animation) => animation.effect?.getComputedTiming().endTime ?? 0;
const willEnd = (animation) => animation.playState === "running" && endTimeOf(animation) < Infinity;
