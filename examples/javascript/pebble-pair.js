'use strict';

const PLAYERS = ['Ari', 'Bea', 'Cleo'];
const ROUNDS = [1, 2, 3];
const PAIR_BONUS = 5;
const BAD_FACES = 'Each of the two dice takes one digit from 1 to 6';

const score = ([first, second]) => first + second + (first === second ? PAIR_BONUS : 0);

// The text is matched first because Number() would also accept "1.0", "+3" and "0x3".
function parseFaces(texts) {
  const isFace = (text) => typeof text === 'string' && /^[1-6]$/.test(text.trim());
  return Array.isArray(texts) && texts.length === 2 && texts.every(isFace) ? texts.map(Number) : null;
}

module.exports = function pebblePair() {
  // Replaced on every change, never edited, so the history can hold the old arrays as they are.
  let turns = [];
  const history = [];

  const find = (player, round) => turns.find((turn) => turn.player === player && turn.round === round);

  function commit(next) {
    history.push(turns);
    turns = next;
  }

  function add({ player, round, faces: texts }) {
    if (!PLAYERS.includes(player) || !ROUNDS.includes(round)) return 'No such player or round';
    if (find(player, round)) return 'That turn is already recorded';
    const faces = parseFaces(texts);
    if (!faces) return BAD_FACES;
    commit([...turns, { player, round, faces }]);
  }

  function correct({ player, round, faces: texts }) {
    const old = find(player, round);
    if (!old) return 'That turn is not recorded';
    const faces = parseFaces(texts);
    if (!faces) return BAD_FACES;
    // Saving the same faces is allowed, but must not become an Undo step.
    if (faces.every((face, die) => face === old.faces[die])) return;
    commit(turns.map((turn) => (turn === old ? { player, round, faces } : turn)));
  }

  function undo() {
    if (history.length === 0) return 'Nothing to undo';
    turns = history.pop();
  }

  function reset() {
    if (turns.length === 0) return 'Nothing to reset';
    commit([]);
  }

  // Only faces are stored, so no score or winner can go stale after a correction or Undo.
  function state() {
    const totals = Object.fromEntries(PLAYERS.map((player) => [player, 0]));
    for (const { player, faces } of turns) totals[player] += score(faces);
    const complete = turns.length === PLAYERS.length * ROUNDS.length;
    const best = Math.max(...Object.values(totals));
    return {
      turns: turns.map((turn) => ({ ...turn, score: score(turn.faces) })),
      totals,
      complete,
      winners: complete ? PLAYERS.filter((player) => totals[player] === best) : [],
      can_undo: history.length > 0,
      can_reset: turns.length > 0,
    };
  }

  return { actions: { add, correct, undo, reset }, state };
};
