// In place of clock.js, for a page that the stopped clock may misread: nothing is replaced, and an
// action is over when the page has been still for a while.

const STILL_MS = 900;
const dueTimes = new Map();
const realClearTimeout = clearTimeout.bind(window);
window.setTimeout = (callback, delay, ...args) => {
  const id = real.setTimeout(callback, delay, ...args);
  dueTimes.set(id, real.now() + (Number(delay) || 0));
  return id;
};
window.clearTimeout = (id) => (dueTimes.delete(id), realClearTimeout(id));

let changedAt = 0;
const changes = new MutationObserver(() => (changedAt = real.now()));
const isBusy = () => true;
const endTransitions = () => {};

async function advance(milliseconds, beforePause) {
  const until = real.now() + milliseconds;
  for (const root of allRoots()) changes.observe(root, ANY_CHANGE);
  changedAt = real.now();
  let glimpsedAt = 0;
  await nextTask();
  while (real.now() < until && !destination) {
    await realPause(50);
    const time = real.now();
    const stillFor = time - changedAt;
    if (stillFor > STILL_MS / 3 && glimpsedAt < changedAt) (glimpsedAt = time), beforePause();
    const isDue = [...dueTimes.values()].some((at) => at > time - 100 && at < until);
    if (stillFor > STILL_MS && !isDue && !requestsInFlight && !allAnimations().some(willEnd)) return;
  }
}
