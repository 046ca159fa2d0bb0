var snakesAndLadders = function (board) {
  let flat = board.slice().reverse().map((row, i) => i % 2 == 1 ? row.slice().reverse() : row).flat();
  let last = flat.length - 1;
  let settled = {};
  // poor man's priority queue: [cost, index]
  let open = [[0, 0]];

  while (open.length > 0) {
    open.sort();
    let [cost, idx] = open.shift();
    // console.log(cost, idx)
    if (idx == last) return cost;
    if (settled[idx]) continue;
    settled[idx] = true;

    flat.slice(idx + 1, idx + 7).forEach((cell, k) => {
      let target = cell == -1 ? idx + 1 + k : cell - 1;
      if (!settled[target]) open.push([cost + 1, target]);
    });
  }
  return -1;
};
