// bug: Math.max of the square and its destination ignores every snake.
// true: stands-on-snake misses-snake-ride too-low too-high ignores-snakes rests-on-jump:16
const rl = require('readline').createInterface({ input: process.stdin });
const rows = [];
rl.on('line', (line) => rows.push(line.split(' ').map(Number)));
rl.on('close', () => {
  const warp = new Map(rows.slice(1));
  const dist = Array(101).fill(Infinity);
  dist[1] = 0;
  const q = [1];
  for (let head = 0; head < q.length; head++) {
    const cur = q[head];
    for (let d = 1; d <= 6; d++) {
      const next = Math.max(cur + d, warp.get(cur + d) || 0);
      if (next <= 100 && dist[next] === Infinity) {
        dist[next] = dist[cur] + 1;
        q.push(next);
      }
    }
  }
  console.log(dist[100]);
});
