var snakesAndLadders = function (board) {
  let cells = board
    .slice()
    .reverse()
    .map((row, i) => (i % 2 === 0 ? row : row.slice().reverse()))
    .flat();

  let target = cells.length - 1;
  let closed = {};
  let open = [[0, 0]]; // cost, index

  function popMin() {
    open.sort();
    return open.shift();
  }

  while (open.length > 0) {
    let [cost, at] = popMin();
    if (closed[at] !== undefined) continue;
    closed[at] = cost;
    // console.log(at, cost)
    if (at === target) break;

    for (let d = 1; d <= 6 && at + d <= target; d++) {
      let nxt = cells[at + d] > 0 ? cells[at + d] - 1 : at + d;
      if (closed[nxt] === undefined) {
        open.push([cost + 1, nxt]);
      }
    }
  }

  return closed[target] ?? -1;
};
