// bug: It takes squares from the back of the queue, so the search is depth first and returns the first route found.
// true: too-high stack-for-queue wrong-order:13
/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function (board) {
  const cells = [0, ...board.reverse().flatMap((r, i) => (i % 2 ? r.reverse() : r))];
  const end = cells.length - 1;
  const queue = [[1, 0]];
  const visited = { 1: true };
  while (queue.length) {
    const [pos, moves] = queue.pop();
    if (pos === end) return moves;
    for (let i = 1; i <= 6 && pos + i <= end; i++) {
      const next = cells[pos + i] === -1 ? pos + i : cells[pos + i];
      if (!visited[next]) {
        visited[next] = true;
        queue.push([next, moves + 1]);
      }
    }
  }
  return -1;
};
