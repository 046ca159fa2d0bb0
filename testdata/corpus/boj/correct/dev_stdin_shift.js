const input = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
const [N, M] = input[0].split(' ').map(Number);
const board = Array.from({ length: 101 }, (_, i) => i);
for (let i = 1; i <= N + M; i++) {
  const [from, to] = input[i].split(' ').map(Number);
  board[from] = to;
}

const dist = new Array(101).fill(-1);
dist[1] = 0;
const queue = [1];
while (queue.length) {
  const cur = queue.shift();
  for (let dice = 1; dice <= 6 && cur + dice <= 100; dice++) {
    const next = board[cur + dice];
    if (dist[next] === -1) {
      dist[next] = dist[cur] + 1;
      queue.push(next);
    }
  }
}
console.log(dist[100]);
