// bug: The input loop stops one line early and drops the last snake. The final roll is not counted.
// true: stands-on-snake misses-snake-ride too-low too-high one-too-few last-snake-unread slip:6 slip:18
const input = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
const [N, M] = input[0].split(' ').map(Number);
const board = Array(101).fill(0);
for (let i = 1; i < N + M; i++) {
  const [x, y] = input[i].split(' ').map(Number);
  board[x] = y;
}

function bfs() {
  const seen = new Set([1]);
  const queue = [{ at: 1, rolls: 0 }];
  while (queue.length) {
    const { at, rolls } = queue.shift();
    for (const d of [1, 2, 3, 4, 5, 6]) {
      const to = board[at + d] || at + d;
      if (to === 100) return rolls;
      if (seen.has(to)) continue;
      seen.add(to);
      queue.push({ at: to, rolls: rolls + 1 });
    }
  }
}
console.log(bfs());
