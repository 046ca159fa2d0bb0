const input = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
let idx = 0;
const N = input[idx++];
const M = input[idx++];
const type = new Array(101).fill('none');
const dest = new Array(101).fill(0);
const dist = new Array(101).fill(-1);

function worthIt(a, b) {
  if (b - a > 6) return true;
  return false;
}

for (let i = 0; i < N; i++) {
  const a = input[idx++], b = input[idx++];
  if (!worthIt(a, b)) continue;
  type[a] = 'ladder';
  dest[a] = b;
}
for (let i = 0; i < M; i++) {
  const a = input[idx++], b = input[idx++];
  type[a] = 'snake';
  dest[a] = b;
}

const queue = [1];
dist[1] = 0;
while (queue.length > 0 && dist[100] === -1) {
  const cur = queue.shift();
  for (let d = 1; d <= 6 && cur + d <= 100; d++) {
    const nx = cur + d;
    switch (type[nx]) {
      case 'ladder':
        if (dist[dest[nx]] !== -1) break;
        dist[dest[nx]] = dist[cur] + 1;
        queue.unshift(dest[nx]); // 0-1 BFS
        break;
      case 'snake':
        if (dist[dest[nx]] !== -1) break;
        dist[dest[nx]] = dist[cur] + 1;
        queue.push(dest[nx]);
        break;
      default:
        if (dist[nx] !== -1) break;
        dist[nx] = dist[cur] + 1;
        queue.push(nx);
    }
  }
}
console.log(dist[100]);
