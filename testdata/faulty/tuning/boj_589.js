const fs = require('fs');

const [header, ...rows] = fs.readFileSync(0, 'utf8').trim().split('\n');
const [ladders, snakes] = header.split(' ').map(Number);

const portals = rows.slice(0, ladders + snakes).reduce((acc, row) => {
  const [from, to] = row.trim().split(' ');
  return { ...acc, [from]: to };
}, {});

const DICE = [1, 2, 3, 4, 5, 6];

const neighbours = (pos) =>
  DICE.map((roll) => pos + roll)
    .filter((next) => next <= 100)
    .map((next) => portals[next] ?? next);

function solve() {
  const seen = new Set([1]);
  const queue = [{ pos: 1, turns: 0 }];
  while (queue.length) {
    const { pos, turns } = queue.shift();
    if (pos === 100) return turns;
    neighbours(pos).forEach((next) => {
      if (seen.has(next)) return;
      seen.add(next);
      queue.push({ pos: next, turns: turns + 1 });
    });
  }
  return -1;
}

console.log(solve());
