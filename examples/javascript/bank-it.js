'use strict';

const TARGET = 20;
const DEFAULT_QUEUE = [4, 5, 1, 6, 6, 6, 2];

const isFace = (entry) => Number.isInteger(entry) && entry >= 1 && entry <= 6;

const start = () => ({
  banks: { A: 0, B: 0 },
  subtotal: 0,
  active: 'A',
  winner: null,
  face: null,
  cursor: 0,
  target: TARGET,
  ledger: [],
});

module.exports = function bankIt({ queue = DEFAULT_QUEUE }) {
  let game = start();

  // The banks are copied so that later play cannot alter a ledger row.
  const scores = () => ({ banks: { ...game.banks }, subtotal: game.subtotal });

  function passTurn() {
    game.active = game.active === 'A' ? 'B' : 'A';
  }

  function roll() {
    if (game.winner) return 'The game is over';
    if (game.cursor >= queue.length) return 'The queue is used up: more fixture data is required';
    const face = queue[game.cursor];
    // The cursor stays on a bad entry: skipping it would silently change the fixture.
    if (!isFace(face)) return `${JSON.stringify(face)} is not a face from 1 to 6`;

    const actor = game.active;
    const before = scores();
    game.cursor += 1;
    game.face = face;
    if (face === 1) {
      game.subtotal = 0;
      passTurn();
    } else {
      game.subtotal += face;
    }
    game.ledger.push({ actor, action: 'roll', face, before, after: scores() });
  }

  function hold() {
    if (game.winner) return 'The game is over';

    const actor = game.active;
    const before = scores();
    game.banks[actor] += game.subtotal;
    game.subtotal = 0;
    if (game.banks[actor] >= TARGET) game.winner = actor;
    else passTurn();
    game.ledger.push({ actor, action: 'hold', face: null, before, after: scores() });
  }

  function reset() {
    game = start();
  }

  return { actions: { roll, hold, reset }, state: () => game };
};
