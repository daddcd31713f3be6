// The visible page as nested arrays: [tag, position among its kind, attributes, ...children].
// All interpretation happens in the harness.

const UNSEEN_TAGS = new Set(["script", "style", "template", "noscript", "defs", "datalist"]);
const FIELD_TAGS = new Set(["input", "select", "textarea"]);
const BUTTON_TYPES = new Set(["button", "submit", "reset", "image"]);
const CONTROL_ROLES = new Set(["button", "radio", "textbox", "combobox", "tab", "option"]);
const KEPT_ATTRIBUTES = /^(id|class|role|title|alt|src|href|type|name|placeholder|maxlength|colspan|rowspan|aria-.*|data-.*)$/;
const IN_PLAIN_SIGHT = { checkOpacity: true, checkVisibilityCSS: true };
const { ELEMENT_NODE, TEXT_NODE } = Node;
const TOO_LARGE = Symbol("too large");
const MOST_DEPTH = 150;

let elements = [];
let unfolds = false;

const squeeze = (text) => (text ?? "").replace(/\s+/g, " ").trim();

function controlKind(element, tag, style, parentStyle) {
  if (tag === "button" || (tag === "input" && BUTTON_TYPES.has(element.type))) return "button";
  if (FIELD_TAGS.has(tag)) return "field";
  const clickable =
    CONTROL_ROLES.has(element.getAttribute("role")) ||
    element.onclick ||
    clickTargets.has(element) ||
    (tag === "a" && element.hasAttribute("href")) ||
    (style.cursor === "pointer" && parentStyle.cursor !== "pointer");
  return clickable && tag !== "label" && tag !== "summary" ? "imitation" : null;
}

function describeControl(element, tag, attributes) {
  if (element.matches(":disabled")) attributes.disabled = true;
  if (element.readOnly) attributes.readonly = true;
  if (element.checked) attributes.checked = true;
  if (FIELD_TAGS.has(tag)) attributes.value = element.value;
  if (tag === "select") {
    attributes.chosen = element.selectedIndex;
    attributes.options = [...element.options].map((option) => [
      squeeze(option.text),
      option.matches(":disabled") || option.hidden,
    ]);
  }
}

function isShown(element, tag, style) {
  if (style.display === "none") return false;
  // A styled radio is transparent itself, and one that is fading in is about to be seen.
  return style.opacity !== "0" || tag === "input" || element.getAnimations().length > 0;
}

function childrenOf(element, tag) {
  if (FIELD_TAGS.has(tag) || tag === "canvas") return [];
  if (tag === "details" && !element.open) return element.querySelectorAll(":scope > summary");
  if (tag === "slot") return element.assignedNodes({ flatten: true });
  // A root that is declared in the markup never went through attachShadow.
  if (element.shadowRoot) shadowRoots.set(element, element.shadowRoot);
  // Several times quicker than iterating over childNodes.
  const children = [];
  let child = (shadowRoots.get(element) ?? element).firstChild;
  for (; child; child = child.nextSibling) children.push(child);
  return children;
}

// `<u>H</u>old` is one word to the eye, where two spans with a margin between them are two.
const WORD_PART = /^(\p{L}{2}|\d{2})$/u;
function isPartOfAWord(element) {
  const text = element.textContent;
  const before = element.previousSibling?.textContent.at(-1) + text[0];
  const after = text.at(-1) + element.nextSibling?.textContent[0];
  if (element.firstElementChild || !(WORD_PART.test(before) || WORD_PART.test(after))) return false;
  const sides = [element.previousSibling, element, element.nextSibling];
  return sides.every((side) => {
    if (side?.nodeType !== ELEMENT_NODE) return true;
    const { display, marginInline, paddingInline } = getComputedStyle(side);
    return display === "inline" && marginInline === "0px" && paddingInline === "0px";
  });
}

function shownText(data, style) {
  if (!/\S/.test(data)) return "";
  const keepsLines = data.includes("\n") && style.whiteSpaceCollapse !== "collapse";
  // A lone space, which is most of them, is left as it is.
  return data.slice(0, 5000).replace(keepsLines ? /[^\S\n]+/g : /\s{2,}|[^\S ]/g, " ");
}

const isPlainInline = ({ inline, control, mapped }) => inline && !control && !mapped;

function addText(node, text) {
  if (text && typeof node.at(-1) === "string") node[node.length - 1] += text;
  else if (text) node.push(text);
}

function describe(element, position, parentStyle, mapped, depth) {
  const tag = element.localName;
  if (UNSEEN_TAGS.has(tag) || depth > MOST_DEPTH) return null;
  if (elements.length >= config.mostElements) throw TOO_LARGE;
  const style = getComputedStyle(element);
  const isPlainToSee = element.checkVisibility(IN_PLAIN_SIGHT); // Spares most elements the rest.
  if (!isPlainToSee && !isShown(element, tag, style)) return null;
  const visible = isPlainToSee || style.visibility === "visible";
  if (!visible && !element.firstElementChild) return null;
  elements.push(element);

  const attributes = {};
  for (const name of element.hasAttributes() ? element.getAttributeNames() : []) {
    if (KEPT_ATTRIBUTES.test(name)) attributes[name] = element.getAttribute(name).slice(0, 300);
  }
  const display = style.display;
  if (tag !== "br" && (display.startsWith("inline") || display === "contents")) {
    attributes.inline = true;
  }
  const control = visible && controlKind(element, tag, style, parentStyle);
  if (control) describeControl(element, tag, Object.assign(attributes, { control }));
  const name = (control || isNamed(element, attributes)) && accessibleName(element);
  if (name) attributes.label = name;
  if (visible) describeLooks(element, tag, style, attributes);
  if (mapped.has(element)) attributes.mapped = mapped.get(element);

  const node = [tag, position, attributes];
  const counts = new Map();
  for (const child of childrenOf(element, tag)) {
    const type = child.nodeType;
    if (type === ELEMENT_NODE) {
      const kind = child.localName;
      counts.set(kind, (counts.get(kind) ?? 0) + 1);
      const described = describe(child, counts.get(kind), style, mapped, depth + 1);
      if (described && isPlainInline(described[2]) && isPartOfAWord(child)) {
        elements.pop();
        addText(node, described[3]);
      } else if (described) node.push(described);
    } else if (type === TEXT_NODE && visible) {
      // Frameworks split a sentence into many text nodes, and some hold only its spaces.
      addText(node, shownText(child.data, style) || (typeof node.at(-1) === "string" && " "));
    }
  }
  return node;
}

const shadowRoots = new Map();
const attachShadow = Element.prototype.attachShadow;
Element.prototype.attachShadow = function (options) {
  shadowRoots.set(this, attachShadow.call(this, options));
  return shadowRoots.get(this);
};

function selectAll(selector) {
  const inner = [...shadowRoots.values()].filter((root) => root.host.isConnected);
  try {
    return [document, ...inner].flatMap((root) => [...root.querySelectorAll(selector)]);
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

function tree() {
  elements = [];
  if (unfolds) showTabPanels();
  const mapped = new Map();
  for (const [key, selector] of Object.entries(config.selectors)) {
    for (const match of selectAll(selector)) mapped.set(match, [...(mapped.get(match) ?? []), key]);
  }
  const body = document.body;
  return (body && describe(body, 1, {}, mapped, 0)) || ["body", 1, {}];
}
