const fs = require('fs');
const input = fs.readFileSync('/dev/stdin').toString().trim().split('\n');

const [N, M] = input[0].split(' ').map(Number);
const jump = {};
for (let i = 1; i <= N + M; i++) {
  const [from, to] = input[i].trim().split(' ');
  jump[from] = to;
}

const visited = Array(101).fill(false);
const queue = [[1, 0]];
visited[1] = true;

while (queue.length) {
  const [pos, cnt] = queue.shift();
  if (pos == 100) {
    console.log(cnt);
    break;
  }
  for (let d = 1; d <= 6; d++) {
    let next = pos + d;
    if (next > 100) continue;
    if (jump[next]) next = jump[next];
    if (visited[next]) continue;
    visited[next] = true;
    queue.push([next, cnt + 1]);
  }
}
