/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function(board) {
  const path = board.reverse().flatMap((row, i) => (i % 2 ? row.reverse() : row));
  const end = path.length - 1;
  const best = new Array(path.length).fill(Infinity);

  const walk = (pos, rolls) => {
    if (rolls >= best[pos] || rolls >= best[end]) return;
    best[pos] = rolls;
    // big rolls first so we prune sooner
    for (let d = 6; d >= 1; d--) {
      let next = pos + d;
      if (next > end) continue;
      if (path[next] !== -1) next = path[next];
      walk(next, rolls + 1);
    }
  };

  walk(0, 0);
  return best[end] === Infinity ? -1 : best[end];
};
