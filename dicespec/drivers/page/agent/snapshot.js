// The visible page as nested arrays: [tag, attributes in JSON, position among its kind, ...children].
// An element is described again only if something may have changed it.

const TOO_LARGE = Symbol("too large");
const MOST_DEPTH = 150;
// These change with no trace in the document.
const VOLATILE_TAGS = new Set([...FIELD_TAGS, "canvas", "iframe", "slot"]);

let elements = []; // in the order of the last tree
let nodes = []; // what stood for each of them
let described = new Map();
let sent = new Map(); // each node that the harness has, with its index there
let mapped = new Map();
let generating = new Set();
let unfolds = false;

const touched = new Set();
const restyled = new Set(); // with all that is inside them
function noteChanges(records) {
  for (let index = 0; index < records.length; index += 1) {
    const { type, target } = records[index];
    if (type === "attributes") restyled.add(target);
    for (let at = target; at; at = at.parentNode ?? at.host) touched.add(at);
  }
}
const mutations = new MutationObserver(noteChanges);
const ANY_CHANGE = { subtree: true, childList: true, attributes: true, characterData: true };

const shadowRoots = new Map();
const attachShadow = Element.prototype.attachShadow;
Element.prototype.attachShadow = function (options) {
  shadowRoots.set(this, attachShadow.call(this, options));
  return shadowRoots.get(this);
};

function allRoots() {
  const inner = [...shadowRoots.values()].filter((root) => root.host.isConnected);
  return [document, ...inner, ...[...ownFrames].filter((each) => each.defaultView)];
}

function selectAll(selector) {
  try {
    return allRoots().flatMap((root) => [...root.querySelectorAll(selector)]);
  } catch {
    return []; // Not CSS, so the harness takes it as a label.
  }
}

// A reader goes from tab to tab. With every panel on show, one look sees what they would see.
function showTabPanels() {
  const controlled = selectAll("[role=tab][aria-controls]").map((tab) =>
    tab.getRootNode().getElementById(tab.getAttribute("aria-controls")),
  );
  for (const panel of new Set([...selectAll("[role=tabpanel]"), ...controlled])) {
    if (panel && getComputedStyle(panel).display === "none") {
      panel.style.setProperty("display", "block", "important");
      panel.inert = false;
    }
  }
}

// Asking every element for its generated content would double the cost of a look.
const generators = new WeakMap();
function generatorsIn(sheet) {
  const within = (rule) => [
    ...(rule.style?.content ? [rule.selectorText ?? "&"] : []),
    ...[...(rule.cssRules ?? rule.styleSheet?.cssRules ?? [])].flatMap(within),
  ];
  try {
    if (generators.get(sheet)?.count !== sheet.cssRules.length) {
      const plain = (text) => text.replace(/(\S?)::(before|after)/g, (_, end) => end || "*");
      const found = within(sheet).map((text) => (text.includes("&") ? "*" : plain(text)));
      generators.set(sheet, { count: sheet.cssRules.length, found });
    }
    return generators.get(sheet).found;
  } catch {
    return []; // A library's sheet, from another host.
  }
}

function walk(element, position, earlier, isRestyled, depth) {
  if (elements.length >= mostElements) throw TOO_LARGE;
  isRestyled ||= restyled.has(element);
  const isPlainToSee = element.checkVisibility(IN_PLAIN_SIGHT);
  const isSettled = isPlainToSee && !generating.has(element) && !mapped.has(element);
  const known = isSettled && !isRestyled && !touched.has(element) && earlier.get(element);
  const own = known || (depth < MOST_DEPTH && describe(element, isPlainToSee));
  if (!own) return null;
  if (isSettled && own.parts.length && !VOLATILE_TAGS.has(own.tag)) described.set(element, own);

  const index = elements.push(element) - 1;
  const node = [own.tag, own.attributes, position];
  for (const part of own.parts) {
    if (typeof part === "string") addText(node, part);
    else if (!part.child) nodes[elements.push(element) - 1] = node[node.length] = part;
    else {
      const child = walk(part.child, part.position, earlier, isRestyled, depth + 1);
      if (child) node.push(child);
    }
  }
  const isSame = own.node?.length === node.length && node.every((part, at) => part === own.node[at]);
  return (nodes[index] = own.node = isSame ? own.node : node);
}

function tree() {
  if (unfolds) showTabPanels();
  noteChanges(mutations.takeRecords());
  const roots = allRoots();
  for (const root of roots) mutations.observe(root, ANY_CHANGE);
  const sheets = roots.flatMap((root) => [...root.styleSheets, ...root.adoptedStyleSheets]);
  generating = new Set([...new Set(sheets.flatMap(generatorsIn))].flatMap(selectAll));
  mapped = new Map();
  for (const [key, selector] of Object.entries(selectors)) {
    for (const match of selectAll(selector)) mapped.set(match, [...(mapped.get(match) ?? []), key]);
  }
  const earlier = described;
  [elements, nodes, described] = [[], [], new Map()];
  const isRestyled = restyled.has(document.documentElement);
  const whole = document.body && walk(document.body, 1, earlier, isRestyled, 0);
  touched.clear();
  restyled.clear();
  return whole || ["body", "{}", 1];
}

// The tree, with the index that the harness knows it by in place of each part that it has.
function changesIn(whole) {
  const packed = (part) => (Array.isArray(part) ? sent.get(part) ?? part.map(packed) : part);
  const changes = packed(whole);
  sent = new Map(nodes.map((node, index) => [node, index]));
  return changes;
}
