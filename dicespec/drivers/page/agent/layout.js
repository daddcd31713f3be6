// Measurements of how the page is laid out.

const NOT_PROSE = "button, table, select, textarea, pre, svg";
const SIGNS = "h1, h2, h3, h4, h5, h6, label, summary, figcaption, output";
const READOUTS = "[role=status], [role=alert], [role=log], [aria-live]";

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
  const around = (box) => box.parentElement ?? box.getRootNode().host;
  for (let box = element; box && box !== document.body; box = around(box)) {
    const style = getComputedStyle(box);
    const hasBorder = parseFloat(style.borderLeftWidth) > 0;
    const isFilled = !isClear(style.backgroundColor) || style.backgroundImage !== "none";
    if (hasBorder || isFilled || style.boxShadow !== "none") return true;
  }
  return false;
}

// Every block with text of its own, whatever its tag.
function textBlocks() {
  return selectAll("*")
    .slice(0, config.mostElements)
    .filter((element) => element.checkVisibility() && !isInline(element))
    .filter((element) => !element.closest(NOT_PROSE))
    .map((element) => [element, ownText(element)])
    .filter(([, text]) => /\S/.test(text))
    .map(([element, text]) => ({
      text: squeeze(text),
      align: getComputedStyle(element).textAlign,
      width: element.getBoundingClientRect().width,
      is_boxed: isBoxed(element),
      is_sign: element.closest(`${SIGNS}, ${READOUTS}`) !== null,
    }));
}

function sidewaysOverflow() {
  const root = document.scrollingElement ?? document.documentElement;
  const rootOverflow = getComputedStyle(document.documentElement).overflowX;
  const overflow =
    rootOverflow === "visible" ? getComputedStyle(document.body).overflowX : rootOverflow;
  return ["hidden", "clip"].includes(overflow) ? 0 : root.scrollWidth - root.clientWidth;
}
