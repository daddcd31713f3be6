// A factory that keeps its state in a closure, and rolls with Math.random.
module.exports = function createGame({ target = 20 } = {}) {
  let scores, pending, active, winner;
  const newGame = () => ([scores, pending, active, winner] = [[0, 0], 0, 1, 0]);
  const pass = () => ([pending, active] = [0, 3 - active]);
  newGame();
  return {
    newGame,
    roll() {
      if (winner) return;
      const face = Math.floor(Math.random() * 6) + 1;
      if (face === 1) pass();
      else pending += face;
    },
    hold() {
      if (winner) return;
      scores[active - 1] += pending;
      pending = 0;
      if (scores[active - 1] >= target) winner = active;
      else pass();
    },
    getState: () => ({ scores: [...scores], pending, active, winner, target }),
  };
};
