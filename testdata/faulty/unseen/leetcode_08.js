var snakesAndLadders = function (board) {
  const n = board.length;
  const target = n * n;
  const best = new Array(target + 1).fill(Infinity);

  const valueAt = (label) => {
    const level = Math.floor((label - 1) / n);
    let row = board[n - 1 - level];
    if (level % 2 === 1) row = row.reverse();
    return row[(label - 1) % n];
  };

  const walk = (label, rolls) => {
    if (rolls >= best[label]) return;
    best[label] = rolls;
    for (let next = Math.min(label + 6, target); next > label; next--) {
      const v = valueAt(next);
      walk(v === -1 ? next : v, rolls + 1);
    }
  };

  walk(1, 0);
  return best[target] === Infinity ? -1 : best[target];
};
