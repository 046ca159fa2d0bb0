const lines = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
const [N, M] = lines[0].split(' ').map(Number);

const portal = new Map();
for (let i = 1; i <= N + M; i++) {
  const [s, e] = lines[i].split(' ').map(Number);
  portal.set(s, e);
}

const DICE = [1, 2, 3, 4, 5, 6];

function solution() {
  const visited = Array(101).fill(false);
  const queue = [{ pos: 1, count: 0 }];
  visited[1] = true;

  while (queue.length) {
    const { pos, count } = queue.shift();
    if (pos === 100) return count;

    for (const eye in DICE) {
      let next = pos + eye;
      if (next > 100) continue;
      if (portal.has(next)) next = portal.get(next);
      if (visited[next]) continue;
      visited[next] = true;
      queue.push({ pos: next, count: count + 1 });
    }
  }
}

console.log(solution());
