// Functions over a list of records, with rounds from 0, faces as numbers, and returned errors.
const NAMES = ["Ari", "Bea", "Cleo"];
export const emptySheet = () => ({ turns: [], past: [] });

const commit = (sheet, turns) =>
  JSON.stringify(turns) === JSON.stringify(sheet.turns) ? { sheet } : { sheet: { turns, past: [...sheet.past, sheet.turns] } };
const isAt = (turn, { name, round }) => turn.name === name && turn.round === round;
const isValid = ({ name, round, dice }) =>
  NAMES.includes(name) && [0, 1, 2].includes(round) && dice.every((die) => [1, 2, 3, 4, 5, 6].includes(die));

export function record(sheet, { name, round, dice }) {
  const turn = { name, round, dice };
  if (!isValid(turn) || sheet.turns.some((each) => isAt(each, turn))) return { error: "refused" };
  return commit(sheet, [...sheet.turns, turn]);
}

export function amend(sheet, { name, round, dice }) {
  const turn = { name, round, dice };
  return isValid(turn) ? commit(sheet, sheet.turns.map((each) => (isAt(each, turn) ? turn : each))) : { error: "refused" };
}

export const undo = (sheet) => (sheet.past.length ? { turns: sheet.past.at(-1), past: sheet.past.slice(0, -1) } : sheet);
export const clear = (sheet) => commit(sheet, []);

export function standings(sheet) {
  const score = ({ dice: [a, b] }) => a + b + (a === b ? 5 : 0);
  const total = (name) => sheet.turns.filter((turn) => turn.name === name).reduce((sum, turn) => sum + score(turn), 0);
  return NAMES.map((name) => ({ name, total: total(name) })).sort((a, b) => b.total - a.total);
}

export function winners(sheet) {
  const rows = standings(sheet);
  return sheet.turns.length < 9 ? null : rows.filter((row) => row.total === rows[0].total);
}
