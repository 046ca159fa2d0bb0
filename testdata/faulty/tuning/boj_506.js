const readline = require('readline');
const rl = readline.createInterface({ input: process.stdin });
const input = [];

function solve(pairs) {
  const jumps = new Map(pairs);
  const seen = new Set([1]);
  const queue = [{ cell: 1, rolls: 0 }];
  while (queue.length > 0) {
    const { cell, rolls } = queue.shift();
    [1, 2, 3, 4, 5, 6].forEach((die) => {
      const next = jumps.get(cell + die) || cell + die;
      if (next === 100) {
        return rolls + 1;
      }
      if (next < 100 && !seen.has(next)) {
        seen.add(next);
        queue.push({ cell: next, rolls: rolls + 1 });
      }
    });
  }
}

rl.on('line', (line) => {
  input.push(line.split(' ').map(Number));
}).on('close', () => {
  console.log(solve(input.slice(1)));
});
