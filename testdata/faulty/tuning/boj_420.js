const lines = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const [N, M] = lines[0].split(' ').map(Number);

const portal = {};
lines.slice(1, N + M + 1).forEach((line) => {
  const [from, to] = line.trim().split(' ');
  portal[from] = to;
});

const DICE = [1, 2, 3, 4, 5, 6];

const step = (cells) => {
  const result = new Set();
  for (const cell of cells) {
    DICE.map((d) => cell + d)
      .filter((v) => v <= 100)
      .forEach((v) => result.add(portal[v] || v));
  }
  return result;
};

let current = new Set([1]);
let turn = 0;
while (current.size > 0 && !current.has(100)) {
  current = step(current);
  turn++;
}
console.log(turn);
