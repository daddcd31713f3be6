// What an element shows without words: a pip, the length of a bar, or nothing at all to the eye.

const HAS_NO_SIZE = /^matrix\(0, /;

// The colour of a pip. An unlit one is clear, or has another colour.
function dotColour(element, tag, style) {
  if (tag === "circle" || tag === "ellipse") {
    const isPainted = style.fill !== "none" && style.fillOpacity !== "0" && style.r !== "0px";
    return isPainted && !isClear(style.fill) && `${style.fill} ${style.opacity}`;
  }
  for (const part of generating.has(element) ? [null, "::before", "::after"] : [null]) {
    const drawn = part ? getComputedStyle(element, part) : style;
    if (part && drawn.content === "none") continue;
    const isRound = parseFloat(drawn.borderTopLeftRadius) > 0;
    const isShown = drawn.opacity !== "0" && drawn.visibility === "visible";
    const hasSize = drawn.scale !== "0" && !HAS_NO_SIZE.test(drawn.transform);
    if (isRound && isShown && hasSize && !isClear(drawn.backgroundColor)) {
      return `${drawn.backgroundColor} ${drawn.opacity}`;
    }
  }
  return false;
}

// A bar's value and its maximum.
function barLength(element, tag, attributes) {
  if (tag === "progress" || tag === "meter") return [element.value, element.max];
  if (attributes["aria-valuenow"] && /progressbar|meter/.test(attributes.role)) {
    return [Number(attributes["aria-valuenow"]), Number(attributes["aria-valuemax"] ?? 100)];
  }
  const width = attributes.style && element.style?.width;
  return width?.endsWith("%") && [parseFloat(width), 100];
}

// The far side of a cube or of a card cannot be seen.
function facesAway(element, style) {
  if (style.transform === "none" && style.backfaceVisibility === "visible") return false;
  const solid = [style];
  for (let at = around(element); at && getComputedStyle(at).transformStyle === "preserve-3d"; at = around(at)) {
    solid.unshift(getComputedStyle(at));
  }
  const turn = solid.reduce((outer, { transform }) => outer.multiply(new DOMMatrix(transform)), new DOMMatrix());
  const isASide = style.transformStyle === "flat" && (solid.length > 1 || style.backfaceVisibility === "hidden");
  return isASide && turn.m33 < 0.1 && solid.every(({ rotate }) => rotate === "none");
}

function describeLooks(element, tag, style, attributes) {
  const bar = barLength(element, tag, attributes);
  if (bar && bar.every(Number.isFinite)) attributes.bar = bar;
  const dot = !element.firstChild && !attributes.control && dotColour(element, tag, style);
  if (dot) attributes.dot = dot;
  const isPutAway = style.position === "absolute" && (element.offsetWidth <= 1 || element.offsetLeft < -2000);
  const isBare = !(element.firstChild || bar || attributes.src || generating.has(element) || shadowRoots.has(element));
  if (isPutAway || (isBare && element.offsetWidth * element.offsetHeight === 0)) attributes.offscreen = true;
}
