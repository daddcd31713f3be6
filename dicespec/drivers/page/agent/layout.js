// Measurements of how the page is laid out.

const NOT_PROSE = "button, table, select, textarea, pre, svg";
const SIGNS = "h1, h2, h3, h4, h5, h6, label, summary, figcaption, output, [role=status], [role=alert], [role=log], [aria-live]";
const PROSE_LENGTH = 70;
const CARD_WIDTH = 0.6;

const isClear = (color) => /^rgba\(.*, 0\)$|\/ 0\)$/.test(color);
const isInline = (element) => /^(inline|contents)$/.test(getComputedStyle(element).display);

function ownText(element) {
  const parts = [...element.childNodes].map((child) => {
    if (child.nodeType === TEXT_NODE) return child.data;
    return child.nodeType === ELEMENT_NODE && isInline(child) ? ownText(child) : " ";
  });
  return parts.join("");
}

function isBoxed(element) {
  for (let box = element; box && box !== document.body; box = around(box)) {
    const style = getComputedStyle(box);
    const hasBorder = parseFloat(style.borderLeftWidth) > 0;
    const isFilled = !isClear(style.backgroundColor) || style.backgroundImage !== "none";
    if (hasBorder || isFilled || style.boxShadow !== "none") return true;
  }
  return false;
}

// Long blocks of text, whatever their tags. A sign or a card may be aligned in any way, but a box
// that is nearly as wide as the widest text may be a section of the article.
function paragraphs() {
  const blocks = selectAll("*")
    .slice(0, mostElements)
    .filter((at) => at.checkVisibility() && !isInline(at) && !at.closest(NOT_PROSE))
    .map((at) => ({ at, text: squeeze(ownText(at)), align: getComputedStyle(at).textAlign }))
    .filter(({ text }) => text);
  const widthOf = ({ at }) => at.getBoundingClientRect().width;
  const cardWidth = CARD_WIDTH * Math.max(...blocks.map(widthOf));
  const isFree = (block) => block.at.closest(SIGNS) || (isBoxed(block.at) && widthOf(block) < cardWidth);
  return blocks
    .filter((block) => block.text.length >= PROSE_LENGTH && (/start|left/.test(block.align) || !isFree(block)))
    .map(({ at, text, align }) => [text, align.replace(/.*(start|left)/, "left"), isBoxed(at)]);
}

const around = (box) => box.parentElement ?? box.getRootNode().host;
const CLIPPING = ["hidden", "clip"];

function nameOf(element) {
  const name = element.id ? `#${element.id}` : [...element.classList].map((c) => `.${c}`)[0] ?? "";
  return `${element.localName}${name} "${squeeze(element.textContent).slice(0, 30)}"`;
}

// The nearest box that scrolls or clips the element sideways. The root stands for the window.
function frameOf(element) {
  const root = document.documentElement;
  const passesToWindow = getComputedStyle(root).overflowX === "visible" && document.body;
  for (let box = element; box && box !== root; box = around(box)) {
    const { overflowX, position } = getComputedStyle(box);
    if (overflowX !== "visible" && box !== passesToWindow) return { box, overflowX };
    if (position === "fixed") break;
  }
  return { box: root, overflowX: getComputedStyle(passesToWindow || root).overflowX };
}

// How far the document scrolls sideways, and an element that makes it.
function sidewaysOverflow() {
  const root = document.scrollingElement ?? document.documentElement;
  const pixels = root.scrollWidth - root.clientWidth;
  if (pixels <= 0 || CLIPPING.includes(frameOf(null).overflowX)) return [0, ""];
  return [pixels, nameOf(crossing(root.clientWidth)[0] ?? document.body)];
}

// Text that runs over the edge of a box that clips it. Text wholly outside may be a closed drawer.
function cutOffText() {
  const MARGIN = 8;
  const range = document.createRange();
  const moving = allAnimations().map((animation) => animation.effect?.target);
  for (const element of selectAll("*")) {
    const texts = [...element.childNodes].filter((n) => n.nodeType === TEXT_NODE && n.data.trim());
    if (!texts.length || !element.checkVisibility(IN_PLAIN_SIGHT)) continue;
    if (element.closest("[aria-hidden=true], textarea, svg")) continue;
    const { box, overflowX } = frameOf(element);
    if (!CLIPPING.includes(overflowX) || box.clientWidth <= MARGIN) continue;
    if (getComputedStyle(box).textOverflow === "ellipsis") continue;
    if (moving.some((target) => target?.contains(element))) continue;
    const isWindow = box === document.documentElement;
    const edge = isWindow ? box.clientWidth : box.getBoundingClientRect().right;
    for (const text of texts) {
      range.selectNodeContents(text);
      const cut = [...range.getClientRects()].find((r) => r.left < edge && r.right > edge + MARGIN);
      if (cut) return [Math.round(cut.right - edge), nameOf(element)];
    }
  }
  return [0, ""];
}

// So that two screenshots differ only by what was done between them.
function stillEndlessAnimations() {
  for (const animation of allAnimations().filter((each) => endTimeOf(each) === Infinity)) {
    animation.pause();
    animation.currentTime = animation.effect.getComputedTiming().duration / 2;
  }
}
