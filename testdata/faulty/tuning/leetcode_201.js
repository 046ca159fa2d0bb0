var snakesAndLadders = function (board) {
  const cells = [null, ...[...board].reverse().flatMap((row, i) => (i % 2 ? [...row].reverse() : row))];
  const goal = cells.length - 1;
  const dice = [1, 2, 3, 4, 5, 6];
  const best = {};

  const explore = (square, rolls) => {
    if (best[square] !== undefined && best[square] <= rolls) return;
    best[square] = rolls;
    for (const die in dice) {
      const next = square + die;
      if (next > goal) break;
      explore(cells[next] === -1 ? next : cells[next], rolls + 1);
    }
  };

  explore(1, 0);
  return best[goal] ?? -1;
};
