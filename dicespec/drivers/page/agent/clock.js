// Time in the page stands still until the harness moves it. Animations then cost nothing to wait
// for, and "Reset during the animation" is exact. Playwright's own clock replays every earlier
// call at each load, which is too slow for a page that is loaded hundreds of times.

const LONG_PAUSE_MS = 400;
const VIEW_TRANSITION_MS = 250;
const MOST_FRAMES_AWAITED = 50;
const LOADED_AT = Date.UTC(2026, 0, 15, 12); // Any day will do, if it is the same in every run.
const timers = new Map();
let now = 1000;
let lastTimerId = 0;
let nesting = 0;

// Each reading creeps forward, so that a busy-wait ends.
const readClock = () => (now += 0.01);
// As in the HTML standard.
const clamped = (wait) => (nesting > 5 ? Math.max(wait, 4) : wait);

function schedule(callback, delay, args = [], kind = "timeout") {
  const wait = Math.max(delay | 0, 0); // As a browser converts it: Infinity is 0.
  const run = typeof callback === "function" ? callback : () => window.eval(callback);
  const timer = { id: ++lastTimerId, at: now + clamped(wait), wait, kind, level: nesting + 1 };
  timers.set(timer.id, { ...timer, run: () => run.call(window, ...args) });
  return timer.id;
}

function fire(timer) {
  nesting = timer.level;
  if (timer.kind !== "interval") timers.delete(timer.id);
  else Object.assign(timer, { at: now + clamped(timer.wait), level: nesting + 1 });
  try {
    timer.run();
  } catch (error) {
    reportError(error);
  }
}

const cancel = (kinds) => (id) => void (kinds.test(timers.get(id | 0)?.kind) && timers.delete(id | 0));
const after = (delay) => new Promise((resolve) => schedule(resolve, delay));
const idleDeadline = { didTimeout: false, timeRemaining: () => FRAME_MS };
Object.assign(window, {
  setTimeout: (callback, delay, ...args) => schedule(callback, delay, args),
  setInterval: (callback, delay, ...args) => schedule(callback, delay, args, "interval"),
  requestAnimationFrame: (callback) => schedule(() => callback(now), FRAME_MS, [], "frame"),
  requestIdleCallback: (callback) => schedule(callback, 1, [idleDeadline], "idle"),
  clearTimeout: cancel(/timeout|interval/),
  clearInterval: cancel(/timeout|interval/),
  cancelAnimationFrame: cancel(/frame/),
  cancelIdleCallback: cancel(/idle/),
});
Object.assign(window.scheduler ?? {}, {
  yield: () => after(0),
  async postTask(callback, { delay, signal } = {}) {
    await after(delay);
    signal?.throwIfAborted();
    return callback();
  },
});

performance.now = readClock;
Object.defineProperty(document.timeline, "currentTime", { get: readClock });
Date.now = () => Math.floor(LOADED_AT + readClock());
window.Date = new Proxy(Date, {
  construct: (target, args, kind) =>
    Reflect.construct(target, args.length ? args : [Date.now()], kind),
  apply: () => String(new Date(Date.now())),
});
const { prototype: dateFormat } = Intl.DateTimeFormat;
const { formatToParts } = dateFormat;
const format = Object.getOwnPropertyDescriptor(dateFormat, "format").get;
dateFormat.formatToParts = function (date = Date.now()) {
  return formatToParts.call(this, date);
};
Object.defineProperty(dateFormat, "format", {
  get() {
    return (date = Date.now()) => format.call(this)(date);
  },
});
if (window.Temporal) {
  const { Now, Instant } = Temporal;
  Now.instant = () => Instant.fromEpochMilliseconds(Date.now());
  Now.zonedDateTimeISO = (zone = Now.timeZoneId()) => Now.instant().toZonedDateTimeISO(zone);
  for (const part of ["DateTime", "Date", "Time"]) {
    Now[`plain${part}ISO`] = (zone) => Now.zonedDateTimeISO(zone)[`toPlain${part}`]();
  }
}
const stamps = new WeakMap();
const stamp = (event) => stamps.get(event) ?? stamps.set(event, readClock()).get(event);
Object.defineProperty(Event.prototype, "timeStamp", {
  get() {
    return stamp(this);
  },
});
for (const type of ["click", "keydown", "keyup", "pointerdown", "pointerup", "submit"]) {
  addEventListener(type, stamp, true);
}

// A real one needs frames, and only adds a picture over the page.
let lastUpdate = Promise.resolve();
Document.prototype.startViewTransition = (options) => {
  const update = () => (typeof options === "function" ? options : options?.update)?.();
  const done = (lastUpdate = Promise.allSettled([lastUpdate, after(FRAME_MS)]).then(update));
  let skipTransition;
  const skipped = new Promise((resolve) => (skipTransition = resolve));
  const finished = done.then(() => Promise.race([skipped, after(VIEW_TRANSITION_MS)]));
  return { updateCallbackDone: done, ready: done, finished, skipTransition, types: new Set() };
};

// An animation is held from when it is first seen, and then ends by this clock, among the timers.
const held = new Map();

function holdAnimations() {
  for (const animation of allAnimations()) {
    const rate = animation.playbackRate;
    // An endless one would only keep the browser drawing.
    if (rate && endTimeOf(animation) === Infinity) Object.assign(animation, { playbackRate: 0, currentTime: 0 });
    if (!rate || !willEnd(animation)) continue;
    const left = rate > 0 ? endTimeOf(animation) / rate : animation.currentTime / -rate;
    held.set(animation, { animation, rate, at: now + left });
    animation.playbackRate = 0;
  }
  for (const animation of held.keys()) if (animation.playState === "idle") held.delete(animation);
}

// True if the page may be waiting for the event.
function end({ animation, rate }) {
  held.delete(animation);
  const wasRunning = animation.playState === "running";
  animation.playbackRate = rate;
  if (wasRunning) animation.finish();
  let awaited = listensForFrameEvents || animation.onfinish;
  for (let node = animation.effect?.target; node; node = node.parentNode) {
    awaited ||= node.onanimationend || node.ontransitionend;
  }
  return Boolean(awaited);
}

function endTransitions() {
  for (const entry of held.values()) {
    if (entry.animation instanceof CSSTransition && end(entry)) isFrameOwed = true;
  }
}

function earliest(until) {
  let first = null;
  for (const entry of [...timers.values(), ...held.values()]) {
    if (entry.at <= until && (!first || entry.at < first.at)) first = entry;
  }
  return first;
}

const isBusy = () => timers.size + held.size > 0;

// `beforePause` sees what a person would see while waiting, such as a message that then fades.
async function advance(milliseconds, beforePause) {
  const until = now + milliseconds;
  let frames = 0;
  for (let turn = 0; turn < 500 + milliseconds / 2; turn += 1) {
    await nextTask();
    nesting = 0;
    for (let wait = 0; requestsInFlight && wait < 60; wait += 1) await realPause();
    if (destination) return;
    holdAnimations();
    if (earliest(until)?.at - now >= LONG_PAUSE_MS) beforePause();
    const due = earliest(until);
    if (due?.animation) isFrameOwed = end(due) || isFrameOwed;
    if (due) now = Math.max(now, due.at);
    if (due?.run) fire(due);
    if (isFrameOwed && frames++ < MOST_FRAMES_AWAITED) await nextFrame();
    else if (!due) break;
  }
  now = Math.max(now, until);
  for (const { animation, rate, at } of held.values()) {
    if (rate > 0) animation.currentTime = Math.max(0, endTimeOf(animation) - (at - now) * rate);
  }
}
