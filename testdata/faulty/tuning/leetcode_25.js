const snakesAndLadders = (board) => {
  const squares = [null, ...board
    .slice()
    .reverse()
    .flatMap((row, i) => (i % 2 ? [...row].reverse() : row))];
  const finish = squares.length - 1;
  const marked = new Array(finish + 1).fill(false);

  let current = [1];
  let turns = 0;
  marked[1] = true;

  while (current.length) {
    if (current.includes(finish)) return turns;
    const following = [];
    current.forEach((from) => {
      for (let to = from + 1; to <= Math.min(from + 6, finish); to++) {
        if (marked[to]) continue;
        marked[to] = true;
        if (squares[to] === -1) {
          following.push(to);
        } else {
          marked[squares[to]] = true;
          following.push(squares[to]);
        }
      }
    });
    current = following;
    turns++;
  }
  return -1;
};
