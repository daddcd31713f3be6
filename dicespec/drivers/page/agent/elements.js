// What one element shows. All interpretation happens in the harness.

const UNSEEN_TAGS = new Set(["script", "style", "template", "noscript", "defs", "datalist"]);
const FIELD_TAGS = new Set(["input", "select", "textarea"]);
const BUTTON_TYPES = new Set(["button", "submit", "reset", "image"]);
const CONTROL_ROLES = new Set(["button", "radio", "textbox", "combobox", "tab", "option"]);
const KEPT_ATTRIBUTES = /^(id|class|role|title|alt|src|href|type|name|placeholder|style|fill|stroke|aria-.*|data-.*)$/;
const IN_PLAIN_SIGHT = { checkOpacity: true, checkVisibilityCSS: true };
const { ELEMENT_NODE, TEXT_NODE } = Node;

const squeeze = (text) => (text ?? "").replace(/\s+/g, " ").trim();

function controlKind(element, tag, style) {
  if (tag === "button" || (tag === "input" && BUTTON_TYPES.has(element.type))) return "button";
  if (FIELD_TAGS.has(tag)) return "field";
  const clickable =
    CONTROL_ROLES.has(element.getAttribute("role")) ||
    element.onclick ||
    clickTargets.has(element) ||
    (tag === "a" && element.hasAttribute("href")) ||
    (style.cursor === "pointer" && getComputedStyle(around(element)).cursor !== "pointer");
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
  if (tag === "iframe") return element.contentDocument?.body ? [element.contentDocument.body] : [];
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
  if (element.firstElementChild) return false;
  const text = element.textContent;
  const before = element.previousSibling?.textContent.at(-1) + text[0];
  const after = text.at(-1) + element.nextSibling?.textContent[0];
  if (!(WORD_PART.test(before) || WORD_PART.test(after))) return false;
  if (element.matches("a, button, [role], [onclick]") || mapped.has(element)) return false;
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

function generatedText(element, side) {
  const { content, display, visibility, opacity } = getComputedStyle(element, side);
  if (display === "none" || visibility !== "visible" || opacity === "0") return "";
  const strings = content.replace(/url\(.*?\)|" \/ ".*/g, '"').match(/"(\\.|[^"\\])*"/g) ?? [];
  const text = strings.map((each) => each.slice(1, -1).replace(/\\a ?|\\(.)/g, "$1")).join("");
  return text && ` ${text} `;
}

// As assistive technology would read it out, where it is part of a name.
function spoken(element) {
  const parts = [...childrenOf(element, element.localName)].map((node) => {
    if (node.nodeType !== ELEMENT_NODE) return node.nodeType === TEXT_NODE ? node.data : "";
    const { display } = getComputedStyle(node);
    if (display === "none" || node.matches("[aria-hidden=true], input, select, textarea")) return "";
    return display === "inline" && node.firstChild ? spoken(node) : ` ${spoken(node)} `;
  });
  return element.ariaLabel || element.getAttribute("alt") || parts.join("");
}

function accessibleName(element, control) {
  const labelledBy = element.hasAttribute("aria-labelledby") && element.ariaLabelledByElements;
  const labels = labelledBy?.length ? labelledBy : element.ariaLabel ? [element] : element.labels;
  if (!labels && !control) return "";
  const own = control && element.childElementCount < 10 && squeeze(spoken(element));
  const fallback = control && (own || element.title || element.placeholder);
  return (squeeze([...(labels ?? [])].map(spoken).join(" ")) || fallback || "").slice(0, 300);
}

// Its tag, its attributes, and its parts: text, child elements, and what a canvas has drawn.
function describe(element, isPlainToSee) {
  const tag = element.localName;
  if (UNSEEN_TAGS.has(tag)) return null;
  const style = getComputedStyle(element);
  if ((!isPlainToSee && !isShown(element, tag, style)) || facesAway(element, style)) return null;
  const visible = isPlainToSee || style.visibility === "visible";
  if (!visible && !element.firstElementChild) return null;

  const attributes = {};
  for (const name of element.hasAttributes() ? element.getAttributeNames() : []) {
    if (KEPT_ATTRIBUTES.test(name)) attributes[name] = element.getAttribute(name).slice(0, 300);
  }
  if (tag !== "br" && /^(inline|contents)/.test(style.display)) attributes.inline = true;
  const control = visible && controlKind(element, tag, style);
  if (control) describeControl(element, tag, Object.assign(attributes, { control }));
  const name = accessibleName(element, control);
  if (name) attributes.label = name;
  if (visible) describeLooks(element, tag, style, attributes);
  if (element.rowSpan > 1) attributes.rows = element.rowSpan;
  if (element.colSpan > 1) attributes.columns = element.colSpan;
  if (mapped.has(element)) attributes.mapped = mapped.get(element);

  const parts = [];
  const hasGenerated = visible && generating.has(element);
  if (hasGenerated) addText(parts, generatedText(element, "::before"));
  const counts = {};
  for (const child of childrenOf(element, tag)) {
    if (child.nodeType === ELEMENT_NODE) {
      const position = (counts[child.localName] = (counts[child.localName] ?? 0) + 1);
      if (isPartOfAWord(child)) addText(parts, squeeze(child.textContent));
      else parts.push({ child, position });
    } else if (child.nodeType === TEXT_NODE && visible) {
      // Frameworks split a sentence into many text nodes, and some hold only its spaces.
      addText(parts, shownText(child.data, style) || (typeof parts.at(-1) === "string" && " "));
    }
  }
  if (hasGenerated) addText(parts, generatedText(element, "::after"));
  if (tag === "canvas" && visible) parts.push(...drawnOn(element));
  return { tag, attributes: stringify(attributes), parts };
}

function addText(parts, text) {
  if (text && typeof parts.at(-1) === "string") parts[parts.length - 1] += text;
  else if (text) parts.push(text);
}
