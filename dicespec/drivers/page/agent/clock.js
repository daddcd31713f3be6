// Time in the page stands still until the harness moves it. Animations then cost nothing to wait
// for, and "Reset during the animation" is exact. Playwright's own clock replays every earlier
// call at each load, which is too slow for a page that is loaded hundreds of times.

const real = {
  setTimeout: setTimeout.bind(window),
  requestAnimationFrame: requestAnimationFrame.bind(window),
  Date,
  MessageChannel,
};
const FRAME_MS = 16;
const MOST_TIMERS = 2000;
const LONG_PAUSE_MS = 400;
const timers = new Map();
const loadedAt = Date.now();
let now = 1000;
let lastTimerId = 0;
let requestsInFlight = 0;

// Each reading creeps forward, so that a busy-wait ends.
const readClock = () => (now += 0.01);

function schedule(callback, delay, args, repeats) {
  const wait = Math.max(Number(delay) || 0, repeats ? 4 : 0);
  const run = typeof callback === "function" ? callback : () => (0, eval)(callback);
  timers.set(++lastTimerId, { run: () => run(...args), at: now + wait, every: repeats && wait });
  return lastTimerId;
}

const cancel = (id) => void timers.delete(id);
const idleDeadline = { didTimeout: false, timeRemaining: () => FRAME_MS };
Object.assign(window, {
  setTimeout: (callback, delay, ...args) => schedule(callback, delay, args, false),
  setInterval: (callback, delay, ...args) => schedule(callback, delay, args, true),
  requestAnimationFrame: (callback) => schedule(() => callback(now), FRAME_MS, [], false),
  requestIdleCallback: (callback) => schedule(callback, 1, [idleDeadline], false),
  clearTimeout: cancel,
  clearInterval: cancel,
  cancelAnimationFrame: cancel,
  cancelIdleCallback: cancel,
});
performance.now = readClock;
Object.defineProperty(Event.prototype, "timeStamp", { get: readClock });
Date.now = () => Math.floor(loadedAt + readClock());
window.Date = new Proxy(real.Date, {
  construct: (target, args, kind) =>
    Reflect.construct(target, args.length ? args : [Date.now()], kind),
});
// A view transition defers the page's update to a real frame; pages all work without one.
delete Document.prototype.startViewTransition;

const realFetch = fetch.bind(window);
window.fetch = (...args) => {
  requestsInFlight += 1;
  return realFetch(...args).finally(() => (requestsInFlight -= 1));
};

// React draws in tasks that it posts to itself, one after another.
const MOST_POSTED_TASKS = 200;
const postMessage = MessagePort.prototype.postMessage;
let hasPostedTask = false;
MessagePort.prototype.postMessage = function (...args) {
  hasPostedTask = true;
  return postMessage.apply(this, args);
};

async function nextTask() {
  for (let task = 0; task < MOST_POSTED_TASKS; task += 1) {
    hasPostedTask = false;
    await new Promise((resolve) => {
      const { port1, port2 } = new real.MessageChannel();
      port1.onmessage = () => resolve(port1.close());
      postMessage.call(port2, 0);
    });
    if (!hasPostedTask) return;
  }
}

const realPause = () => new Promise((resolve) => real.setTimeout(resolve, FRAME_MS));

// The window is minimized until a frame is needed; the harness then restores it and calls again.
const NEEDS_FRAMES = Symbol();
let isDrawn = false;
let isFrameOwed = false;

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
  if (type === "click" && this instanceof Element) clickTargets.add(this);
  return addListener.call(this ?? window, type, ...rest);
};

const allAnimations = () => [document, ...shadowRoots.values()].flatMap((at) => at.getAnimations());

function finishAnimations(wanted = () => true) {
  let awaited = false;
  for (const animation of allAnimations()) {
    const endless = animation.effect?.getComputedTiming().endTime === Infinity;
    if (animation.playState !== "running" || endless || !wanted(animation)) continue;
    const target = animation.effect?.target;
    awaited ||= listensForFrameEvents || Boolean(animation.onfinish);
    awaited ||= Boolean(target?.onanimationend || target?.ontransitionend);
    animation.finish();
  }
  return awaited;
}

function earliestTimer(until) {
  let earliest = null;
  for (const entry of timers) {
    if (entry[1].at <= until && (!earliest || entry[1].at < earliest[1].at)) earliest = entry;
  }
  return earliest;
}

// `beforePause` sees what a person would see while waiting, such as a message that then fades.
async function advance(milliseconds, beforePause) {
  const until = now + milliseconds;
  const letsAnimationsEnd = milliseconds >= LONG_PAUSE_MS;
  for (let turn = 0; turn < MOST_TIMERS; turn += 1) {
    await nextTask();
    for (let wait = 0; requestsInFlight && wait < 60; wait += 1) await realPause();
    const due = earliestTimer(until);
    if (letsAnimationsEnd && (!due || due[1].at - now >= LONG_PAUSE_MS)) {
      const running = allAnimations().some(({ playState }) => playState === "running");
      if (due || running) beforePause();
      if (running && turn < 50) {
        if (finishAnimations()) await nextFrame();
        await nextTask();
        if (earliestTimer(until)?.[0] !== due?.[0]) continue;
      }
    }
    if (!due) break;
    const [id, timer] = due;
    now = Math.max(now, timer.at);
    if (timer.every) timer.at = now + timer.every;
    else timers.delete(id);
    try {
      timer.run();
    } catch (error) {
      reportError(error);
    }
  }
  now = Math.max(now, until);
}
