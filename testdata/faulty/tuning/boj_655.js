const readline = require('readline');
const rl = readline.createInterface({ input: process.stdin });
const lines = [];

rl.on('line', (line) => {
  if (line.trim()) lines.push(line.trim().split(' ').map(Number));
}).on('close', () => {
  console.log(solution(lines.slice(1)));
});

function solution(pairs) {
  const jump = new Map(pairs);
  const fixed = new Set();
  const pq = [[0, 1]]; // [횟수, 칸]

  while (pq.length > 0) {
    pq.sort();
    const [cost, cell] = pq.shift();
    if (cell === 100) return cost;
    if (fixed.has(cell)) continue;
    fixed.add(cell);

    [1, 2, 3, 4, 5, 6]
      .map((d) => cell + d)
      .filter((c) => c <= 100)
      .map((c) => (jump.has(c) ? jump.get(c) : c))
      .forEach((c) => pq.push([cost + 1, c]));
  }
  return -1;
}
