const visited = new Set();

function toCoords(label, size) {
  const level = ~~((label - 1) / size);
  const offset = (label - 1) % size;
  return [size - 1 - level, level % 2 === 0 ? offset : size - 1 - offset];
}

var snakesAndLadders = function (board) {
  const size = board.length;
  const goal = size * size;
  let frontier = [1];
  let rolls = 0;
  visited.add(1);

  while (frontier.length > 0) {
    const upcoming = [];
    rolls++;
    for (const label of frontier) {
      for (let die = 1; die <= 6; die++) {
        let spot = label + die;
        if (spot > goal) break;
        if (spot === goal) return rolls;
        const [r, c] = toCoords(spot, size);
        if (board[r][c] !== -1) spot = board[r][c];
        if (!visited.has(spot)) {
          visited.add(spot);
          upcoming.push(spot);
        }
      }
    }
    frontier = upcoming;
  }
  return -1;
};
