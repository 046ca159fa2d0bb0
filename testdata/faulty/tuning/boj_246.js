const lines = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const [n, m] = lines[0].split(' ').map(Number);

const portal = {};
lines.slice(1, n + m + 1).forEach((line) => {
  const [from, to] = line.trim().split(' ');
  portal[from] = to;
});

const DICE = [1, 2, 3, 4, 5, 6];
const seen = new Set([1]);
let frontier = new Set([1]);
let turn = 0;

while (frontier.size > 0 && !frontier.has(100)) {
  const reached = [...frontier]
    .flatMap((pos) => DICE.map((d) => pos + d))
    .filter((pos) => pos <= 100)
    .map((pos) => portal[pos] || pos)
    .filter((pos) => !seen.has(pos));
  frontier = new Set(reached);
  frontier.forEach((pos) => seen.add(pos));
  turn += 1;
}

console.log(turn);
