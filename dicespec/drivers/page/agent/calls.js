// What the harness calls. Clicks and keys are real input; this only aims them.

const MOST_GLIMPSES = 4;
const MOST_AIMED = 20;
let openDialogs = [];

// A styled radio is operated through its label.
const surfaceOf = (element) => (element.type === "radio" && element.labels?.[0]) || element;

function pointOn(element) {
  const box = element.getBoundingClientRect();
  for (const [across, down] of [[0.5, 0.5], [0.15, 0.5], [0.85, 0.5], [0.5, 0.15], [0.5, 0.85]]) {
    const point = [box.left + box.width * across, box.top + box.height * down];
    const hit = element.getRootNode().elementFromPoint(...point);
    // Over slotted text, the browser answers with the host.
    const host = element.querySelector("slot") && element.getRootNode().host;
    if (element.contains(hit) || host?.contains(hit)) return inTopWindow(point, element);
  }
  return null;
}

function inTopWindow([x, y], { ownerDocument }) {
  const frame = ownerDocument.defaultView.frameElement;
  if (!frame) return [x, y];
  const { left, top } = frame.getBoundingClientRect();
  return inTopWindow([x + left + frame.clientLeft, y + top + frame.clientTop], frame);
}

// Where a click lands on the element, or null if something else would take it.
function aim(index) {
  const element = surfaceOf(elements[index]);
  const point = pointOn(element);
  if (point) return point;
  element.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
  return pointOn(element);
}

// Spares a look between typing and a click, if the button is as it was and the fields hold these.
async function aimIfReady(index, held, milliseconds) {
  await advance(milliseconds, () => {});
  return withBuiltIns(() => {
    noteChanges(mutations.takeRecords());
    const holds = ([at, value]) =>
      elements[at].isConnected && value === elements[at][typeof value === "string" ? "value" : "selectedIndex"];
    const isReady = !destination && !touched.has(elements[index]) && held.every(holds);
    return isReady && elements[index].isConnected ? aim(index) : null;
  });
}

// Sent with each look, which spares the next click a round trip.
function pointsOnButtons() {
  const buttons = [...elements.entries()].filter(([, element]) => element.localName === "button");
  return buttons.slice(0, MOST_AIMED).map(([index, button]) => [index, pointOn(button)]);
}

// Whether a person can get to it: a script can scroll a clipping box, and they cannot.
function reachable(index) {
  const point = aim(index);
  for (let box = elements[index].parentElement; box; box = box.parentElement) {
    const scrolled = box === document.body && !box.scrollLeft ? document.scrollingElement : box;
    if (scrolled.scrollLeft <= 1 || getComputedStyle(box).overflowX !== "hidden") continue;
    scrolled.scrollTo({ left: 0, behavior: "instant" });
    return false;
  }
  return point !== null;
}

function focus(index) {
  const element = elements[index];
  element.focus({ preventScroll: true });
  element.select?.();
  return element.matches(":focus");
}

// A screenshot cannot tell, because a caret blinks.
function showsCaret(index) {
  return focus(index) && !isClear(getComputedStyle(elements[index]).caretColor);
}

async function choose(index, option) {
  const select = elements[index];
  if (!select.isConnected || select.options[option]?.matches(":disabled") !== false) return;
  if (select.disabled || select.selectedIndex === option) return;
  select.selectedIndex = option;
  for (const type of ["input", "change"]) select.dispatchEvent(new Event(type, { bubbles: true }));
  await nextTask();
}

function focusedIndex() {
  let element = document.activeElement;
  while (shadowRoots.get(element)?.activeElement) element = shadowRoots.get(element).activeElement;
  return elements.indexOf(element);
}

function areaAround(index, margin) {
  aim(index);
  const { x, y, width, height } = surfaceOf(elements[index]).getBoundingClientRect();
  const corner = { x: Math.max(0, x - margin), y: Math.max(0, y - margin) };
  return { ...corner, width: width + 2 * margin, height: height + 2 * margin };
}

// A picture that arrives later would move the buttons from under the next click.
const PICTURE_WAIT_MS = 500;
async function picturesLoaded() {
  const isLoading = (picture) => !picture.complete && picture.loading !== "lazy";
  const until = real.now() + PICTURE_WAIT_MS;
  while (withBuiltIns(() => [...document.images].some(isLoading)) && real.now() < until) await realPause(1);
}

async function look(milliseconds, glimpsing) {
  // A dialog's close event comes with the next frame.
  const isAwaited = (dialog) => !dialog.open && (dialog.onclose || listensForFrameEvents);
  if (isFrameOwed || withBuiltIns(() => openDialogs.some(isAwaited))) await nextFrame();
  // A form leaves in a task of its own.
  if (submission?.defaultPrevented === false) await realPause();
  submission = null;
  const glimpses = [];
  await advance(milliseconds, () => {
    if (!glimpsing || glimpses.length >= MOST_GLIMPSES) return;
    endTransitions();
    glimpses[glimpses.length] = withBuiltIns(tree);
  });
  await picturesLoaded();
  return withBuiltIns(() => {
    openDialogs = selectAll("dialog[open]");
    const seen = { tree: changesIn(tree()), glimpses, events: events.splice(0), title: document.title };
    return { ...seen, points: pointsOnButtons(), busy: isBusy(), destination, isRestored };
  });
}

let clicks = 0;
addEventListener("click", () => (clicks += 1), true);
addEventListener("touchstart", () => (clicks = 0), { capture: true, passive: true });

async function awaitClick() {
  for (let pause = 0; pause < 20 && !clicks; pause += 1) await realPause();
}

async function start(unfoldsAll, milliseconds) {
  unfolds = unfoldsAll;
  sent.clear();
  if (document.readyState !== "complete") await new Promise((resolve) => addEventListener("pageshow", resolve));
  // A framework may not have drawn anything yet.
  await advance(milliseconds, () => {});
  // A reader opens these; a ledger or a queue editor is often folded away in one.
  for (const details of unfolds ? withBuiltIns(() => selectAll("details")) : []) {
    details.removeAttribute("name");
    details.open = true;
  }
  return look(0, false);
}

const calls = {
  ...{ start, look, nextFrame, awaitClick, aim, aimIfReady, focus, choose, plausibleAnswer, stored },
  ...{ focusedIndex, showsCaret, areaAround, stillEndlessAnimations, markUp, clearMarks },
  ...{ reachable, sidewaysOverflow, cutOffText, paragraphs },
  behave: (changes) => void Object.assign(conduct, changes),
  blur: () => document.activeElement?.blur(),
  forget: () => sent.clear(),
  clickByScript: (index) => elements[index].click(),
  count: (selector) => selectAll(selector).length,
  pageShow: () => dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true })),
};

// A frame of the page's own folder shares its clock, its dice and its dialogs.
const ownFrames = new Set();
const SHARED_WITH_FRAMES = /^((set|clear)(Timeout|Interval)|\w+AnimationFrame|alert|confirm|prompt|Date)$/;
Object.defineProperty(window, "__dicespecFrame", {
  value(frame) {
    ownFrames.add(frame.document);
    for (const name of Object.getOwnPropertyNames(frame)) {
      if (SHARED_WITH_FRAMES.test(name)) frame[name] = window[name];
    }
    frame.Math.random = Math.random;
    frame.performance.now = () => performance.now();
    watchCanvases(frame);
  },
});

// Several calls share one round trip. The reply is the last one's result, or what stood in its way.
Object.defineProperty(window, "__dicespec", {
  async value(drawn, ...batch) {
    isDrawn = drawn;
    let answer;
    try {
      for (const [name, ...args] of batch) answer = await withBuiltIns(() => calls[name](...args));
    } catch (error) {
      if (typeof error !== "symbol") throw error;
      return error.description;
    }
    return withBuiltIns(() => stringify(answer ?? null));
  },
});
