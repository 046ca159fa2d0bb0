// bug: Jump destinations stay strings, so pos + d concatenates and every jump is a dead end.
// true: no-output misses-snake-ride too-high slip:7 slip:8
const lines = require('fs').readFileSync('/dev/stdin', 'utf8').trim().split('\n');
const [n, m] = lines[0].split(' ').map(Number);
const jump = {};
for (let i = 1; i <= n + m; i++) {
  const [a, b] = lines[i].split(' ');
  jump[a] = b;
}

const visited = Array(101).fill(false);
const queue = [[1, 0]];
while (queue.length > 0) {
  const [pos, count] = queue.shift();
  if (pos === 100) {
    console.log(count);
    break;
  }
  for (let d = 1; d <= 6; d++) {
    let next = pos + d;
    if (next > 100) continue;
    if (jump[next]) next = jump[next];
    if (!visited[next]) {
      visited[next] = true;
      queue.push([next, count + 1]);
    }
  }
}
