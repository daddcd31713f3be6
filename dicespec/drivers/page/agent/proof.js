// Marks on the page, for a picture of a failure.

const MARK = "#d6009a";
const PICTURE_HEIGHT = 680;
const marks = [];

// The outermost of those that pass the window's edge, other than in a box that scrolls.
function crossing(edge) {
  const found = selectAll("body *").filter((element) => {
    const { left, right } = element.getBoundingClientRect();
    const reach = ownText(element).trim() ? Math.max(right, left + element.scrollWidth) : right;
    const scrolls = () => /auto|scroll/.test(frameOf(element).overflowX);
    return reach + scrollX > edge + 1 && element.checkVisibility(IN_PLAIN_SIGHT) && !scrolls();
  });
  return found.filter((element) => !found.includes(around(element)));
}

function drawEdge(edge) {
  const { scrollWidth, scrollHeight } = document.scrollingElement;
  const beyond = document.documentElement.appendChild(document.createElement("div"));
  beyond.style.cssText = `all: initial; position: absolute; z-index: 2147483647; top: 0; left: ${edge}px;
    width: ${Math.min(scrollWidth - edge + 30, 900)}px; height: ${scrollHeight}px; overflow: hidden;
    border-left: 2px solid ${MARK}; background: ${MARK}1a; color: ${MARK};
    writing-mode: vertical-rl; white-space: pre; font: bold 15px/26px sans-serif`;
  beyond.textContent = `      outside the ${innerWidth} px window      `.repeat(Math.min(scrollHeight / 200, 200));
  marks.push(() => beyond.remove());
}

// Outlines what is wrong, and returns the area of the page that shows it best.
function markUp(read, wrong, usualWidth) {
  const edge = document.documentElement.clientWidth;
  const over = innerWidth < usualWidth ? crossing(edge) : [];
  const culprits = [...wrong.map((index) => elements[index]).filter(Boolean), ...over];
  for (const element of culprits) {
    // An animation leaves the document as it is.
    const dashed = { outline: `3px dashed ${MARK}`, outlineOffset: over.length ? "-3px" : "3px" };
    const outline = element.animate([dashed, dashed], { fill: "forwards" });
    marks.push(() => outline.cancel());
  }
  if (over.length) drawEdge(edge);
  const topOf = (element) => inTopWindow([0, element.getBoundingClientRect().top], element)[1] + scrollY;
  const tops = (over.length ? over : read.map((index) => elements[index]).filter(Boolean)).map(topOf);
  const first = tops.length ? Math.min(...tops) - 160 : 0;
  const least = culprits.length ? topOf(culprits[0]) + 160 - PICTURE_HEIGHT : 0;
  return { x: 0, y: Math.round(Math.max(0, first, least)), width: usualWidth + 200, height: PICTURE_HEIGHT };
}

function clearMarks() {
  for (const clear of marks.splice(0)) clear();
}
