// Pig to 20. In each layout, whatever stands between « and » can be replaced by nonsense.
let banks, subtotal, active, face, winner;

function start() {
  [banks, subtotal, active, face, winner] = [[0, 0], 0, 0, null, null];
  draw();
}

function roll() {
  if (winner !== null) return;
  face = Math.floor(Math.random() * 6) + 1;
  subtotal += face;
  if (face === 1) [subtotal, active] = [0, 1 - active];
  draw();
}

function hold() {
  if (winner !== null) return;
  banks[active] += subtotal;
  subtotal = 0;
  if (banks[active] >= 20) winner = active;
  else active = 1 - active;
  draw();
}

const names = ["«Player one»", "«Player two»"];
