export const game = { totals: [0, 0], pot: 0, active: 0 };

export function roll() {
  const face = Math.floor(Math.random() * 6) + 1;
  game.pot = face === 1 ? 0 : game.pot + face;
  if (face === 1) game.active = 1 - game.active;
  return face;
}

export function hold() {
  game.totals[game.active] += game.pot;
  game.pot = 0;
  const won = game.totals[game.active] >= 30;
  if (!won) game.active = 1 - game.active;
  return won;
}
