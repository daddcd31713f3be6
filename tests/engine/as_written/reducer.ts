// A reducer, with an enum, a queue that is loaded by an action, and refusals kept in the state.
export enum Phase { Playing, Won }
type Action = { type: "ROLL" | "HOLD" | "RESET" } | { type: "LOAD_QUEUE"; payload: unknown[] };

export const initialState = {
  queue: [4, 5, 1, 6, 6, 6, 2] as unknown[],
  cursor: 0,
  banks: { p1: 0, p2: 0 },
  subtotal: 0,
  current: "p1" as "p1" | "p2",
  phase: Phase.Playing,
  winner: "",
  message: "Roll to begin",
};
const TROPHIES = Object.fromEntries([..."cdefghijk"].map((cup) => [`cup_${cup}`, null]));
type State = typeof initialState;

export default function reducer(state: State = initialState, action: Action): State {
  if (action.type === "RESET") return { ...initialState, queue: state.queue };
  if (action.type === "LOAD_QUEUE") return { ...initialState, queue: action.payload };
  if (state.phase === Phase.Won) return state;
  const { current, cursor, queue } = state;
  const other = current === "p1" ? "p2" : "p1";
  if (action.type === "HOLD") {
    const banks = { ...state.banks, [current]: state.banks[current] + state.subtotal };
    const held = { ...state, banks, subtotal: 0, message: "Held" };
    return banks[current] >= 20 ? { ...held, phase: Phase.Won, winner: current, ...TROPHIES } : { ...held, current: other };
  }
  if (action.type !== "ROLL") return state;
  if (cursor >= queue.length) return { ...state, message: "More fixture data is needed" };
  const face = queue[cursor] as number;
  if (![1, 2, 3, 4, 5, 6].includes(face)) return { ...state, message: `${face} is not a face` };
  const rolled = { ...state, cursor: cursor + 1, message: `Rolled ${face}` };
  return face === 1 ? { ...rolled, subtotal: 0, current: other } : { ...rolled, subtotal: state.subtotal + face };
}
