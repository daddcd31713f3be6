// The text and the dots that are on each canvas now.

const MOST_DRAWN = 200;
const drawings = new WeakMap();

function watchCanvases({ CanvasRenderingContext2D: { prototype }, HTMLCanvasElement }) {
  const on = (name, note) =>
    watch(prototype, name, function (...args) {
      const at = (x, y) => this.getTransform().transformPoint({ x, y });
      if (!drawings.has(this.canvas)) drawings.set(this.canvas, new Map());
      note.call(this, drawings.get(this.canvas), at, ...args);
    });
  const put = (drawn, { x, y }, what) => {
    const [column, row] = [Math.round(x), Math.round(y)];
    if (drawn.size < MOST_DRAWN) drawn.set(`${column} ${row}`, { x: column, y: row, ...what });
  };
  const wipe = (drawn, at, x, y, width, height) => {
    const [from, to] = [at(x, y), at(x + width, y + height)];
    const isBetween = (mark, axis) => (mark[axis] - from[axis]) * (mark[axis] - to[axis]) <= 0;
    for (const [key, mark] of drawn) if (isBetween(mark, "x") && isBetween(mark, "y")) drawn.delete(key);
  };
  for (const name of ["fillText", "strokeText"]) {
    on(name, (drawn, at, text, x, y) => put(drawn, at(x, y), { text: String(text) }));
  }
  on("arc", (drawn, at, x, y, radius, from, to) => {
    if (Math.abs(to - from) > 6) put(drawn, at(x, y), { radius });
  });
  on("fill", function (drawn) {
    for (const mark of drawn.values()) mark.colour ??= this.fillStyle;
  });
  on("clearRect", wipe);
  on("fillRect", function (...args) {
    if (this.globalAlpha === 1 && !/^rgba/.test(this.fillStyle)) wipe(...args);
  });
  on("reset", (drawn) => drawn.clear());
  for (const side of ["width", "height"]) {
    watch(HTMLCanvasElement.prototype, side, function (...given) {
      if (given.length) drawings.delete(this);
    });
  }
}
watchCanvases(window);

// As nodes of the snapshot. A dot counts only while its pixel shows it, since any shape may cover it.
function drawnOn(canvas) {
  const marks = [...(drawings.get(canvas)?.values() ?? [])].sort((a, b) => a.y - b.y || a.x - b.x);
  const isLit = ({ x, y, colour }) => {
    const [red, green, blue, alpha] = canvas.getContext("2d").getImageData(x, y, 1, 1).data;
    return alpha > 0 && Number(`0x${colour?.slice?.(1)}`) === (red << 16) + (green << 8) + blue;
  };
  return marks.flatMap((mark) => {
    const position = `${mark.x} ${mark.y}`;
    if (mark.text) return [["drawn-text", "{}", position, mark.text]];
    const dot = mark.radius && isLit(mark) && `${mark.colour} ${mark.radius}`;
    return dot ? [["drawn-dot", stringify({ dot }), position]] : [];
  });
}
