if (window !== top) return void (window.frameElement && top.__dicespecFrame(window));

// A page may declare its own `history` or `Node`, and rewrite what it finds on a prototype.

const {
  Array, Boolean, CSSTransition, DOMException, DOMMatrix, Date, Document, Element, Event, EventTarget,
  Infinity, JSON, Map, Math, MessageChannel, MessagePort, MutationObserver, Navigator, Node, Number,
  Object, PageTransitionEvent, Promise, Proxy, Reflect, RegExp, Set, String, Symbol, URL, WeakMap,
  WeakSet, addEventListener, dispatchEvent, getComputedStyle, history, parseFloat, performance,
  reportError,
} = window;
const { stringify } = JSON;

const METHODS = [Array, Math, Number, Object]
  .concat([Array, Map, RegExp, Set, String].map((kind) => kind.prototype))
  .flatMap((owner) =>
    Object.entries(Object.getOwnPropertyDescriptors(owner))
      .filter(([, { value }]) => typeof value === "function")
      .map(([name, { value }]) => ({ owner, name, value })),
  )
  .concat([Array, Object].map(({ prototype }) => ({ owner: prototype, name: "toJSON" })));

// Runs code that does not wait, with those methods as the browser made them.
function withBuiltIns(action) {
  let swapped = null;
  for (let index = 0; index < METHODS.length; index += 1) {
    const { owner, name, value } = METHODS[index];
    if (owner[name] === value) continue;
    swapped = { owner, name, value: owner[name], next: swapped };
    owner[name] = value;
  }
  try {
    return action();
  } finally {
    for (; swapped; swapped = swapped.next) swapped.owner[swapped.name] = swapped.value;
  }
}

// Has `note` called before each call of a method, or each use of a property.
function watch(owner, name, note) {
  const property = Object.getOwnPropertyDescriptor(owner, name) ?? {};
  for (const [part, original] of Object.entries(property)) {
    if (typeof original !== "function") continue;
    property[part] = function (...args) {
      note.apply(this, args);
      return original.apply(this, args);
    };
  }
  if (property.configurable) Object.defineProperty(owner, name, property);
}
