const input = require('fs').readFileSync(0, 'utf8').toString().trim().split('\n');
const [N, M] = input[0].split(' ').map(Number);

const board = Array.from({ length: 101 }, (_, i) => i);
for (let i = 1; i <= N + M; i++) {
  const [from, to] = input[i].split(' ').map(Number);
  board[from] = to;
}

const count = new Array(101).fill(0);
const visited = new Array(101).fill(false);

function bfs() {
  const queue = [1];
  visited[1] = true;

  while (queue.length > 0) {
    const cur = queue.shift();

    for (let dice = 1; dice <= 6; dice++) {
      if (cur + dice > 100) break;
      const next = board[cur + dice];

      if (next !== cur + dice) {
        count[next] = count[cur] + 1;
      }
      if (!visited[next]) {
        visited[next] = true;
        count[next] = count[cur] + 1;
        queue.push(next);
      }
    }
  }
  return count[100];
}

console.log(bfs());
