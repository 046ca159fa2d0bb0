const lines = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
const [N, M] = lines[0].split(' ').map(Number);
const DICE = [1, 2, 3, 4, 5, 6];
const board = Array.from({ length: 101 }, (_, i) => i);

for (let i = 1; i <= N + M; i++) {
  const [from, to] = lines[i].split(' ').map(Number);
  board[from] = to;
}

function bfs() {
  const dist = new Array(101).fill(-1);
  const queue = [1];
  dist[1] = 0;
  while (queue.length) {
    const cur = queue.shift();
    for (const eye in DICE) {
      const stop = cur + eye;
      if (stop > 100) continue;
      const next = board[stop];
      if (dist[next] === -1) {
        dist[next] = dist[cur] + 1;
        queue.push(next);
      }
    }
  }
  return dist[100];
}

console.log(bfs());
