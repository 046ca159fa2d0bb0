// bug: next is declared const and then assigned, which throws a TypeError at the first jump.
// true: crash
// line: 19 20
const [[n, m], ...pairs] = require('fs')
  .readFileSync('/dev/stdin', 'utf8')
  .trim()
  .split('\n')
  .map((s) => s.split(' ').map(Number));
const ladders = new Map(pairs.slice(0, n));
const snakes = new Map(pairs.slice(n, n + m));

const dist = Array(101).fill(-1);
dist[1] = 0;
const queue = [1];
while (queue.length) {
  const cur = queue.shift();
  for (let i = 1; i <= 6 && cur + i <= 100; i++) {
    const next = cur + i;
    if (ladders.has(next)) next = ladders.get(next);
    else if (snakes.has(next)) next = snakes.get(next);
    if (dist[next] !== -1) continue;
    dist[next] = dist[cur] + 1;
    queue.push(next);
  }
}
console.log(dist[100]);
