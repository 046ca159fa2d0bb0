const fs = require('fs');
const rows = fs.readFileSync(0, 'utf8').trim().split('\n')
  .map((line) => line.trim().split(' ').map(Number));

const [N, M] = rows[0];
const ladders = rows.slice(1, N + 1).map(([from, to]) => ({ from, to }));
const snakes = rows.slice(N + 1, N + M).map(([from, to]) => ({ from, to }));
const DICE = [1, 2, 3, 4, 5, 6];

const resolveTile = (tile) => {
  const ladder = ladders.find((l) => l.from === tile);
  if (ladder) return ladder.to;
  const snake = snakes.find((s) => s.from === tile);
  if (snake) return snake.to;
  return tile;
};

const play = () => {
  const seen = new Set([1]);
  const queue = [{ tile: 1, turns: 0 }];
  while (queue.length) {
    const { tile, turns } = queue.shift();
    // console.log({ tile, turns });
    if (tile === 100) return turns;
    DICE.map((d) => tile + d)
      .filter((t) => t <= 100)
      .map(resolveTile)
      .forEach((t) => {
        if (!seen.has(t)) {
          seen.add(t);
          queue.push({ tile: t, turns: turns + 1 });
        }
      });
    queue.sort((a, b) => b.tile - a.tile);
  }
  return -1;
};

console.log(play());
