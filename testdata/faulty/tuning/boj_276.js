const lines = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const [N, M] = lines[0].split(' ').map(Number);
const jump = {};

lines.slice(1, N + M + 1).forEach((line) => {
  const [from, to] = line.trim().split(' ');
  jump[from] = to;
});

const solve = () => {
  const seen = new Set([1]);
  const queue = [[1, 0]];
  while (queue.length) {
    const [cell, rolls] = queue.shift();
    if (cell === 100) return rolls;
    for (let eye = 1; eye <= 6; eye++) {
      const landed = cell + eye;
      if (landed > 100) continue;
      const next = jump[landed] || landed;
      if (!seen.has(next)) {
        seen.add(next);
        queue.push([next, rolls + 1]);
      }
    }
  }
  return -1;
};

console.log(solve());
