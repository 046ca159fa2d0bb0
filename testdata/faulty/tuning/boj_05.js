const input = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const [N, M] = input[0].split(" ").map(Number);

const warp = new Map();
for (let i = 1; i <= N + M; i++) {
  const [from, to] = input[i].split(" ").map(Number);
  warp.set(from, to);
}

const count = Array(101).fill(0);
const visited = Array(101).fill(false);

function bfs(start) {
  const queue = [start];
  visited[start] = true;

  while (queue.length) {
    const cur = queue.shift();
    for (let dice = 1; dice <= 6; dice++) {
      let next = cur + dice;
      if (next > 100 || visited[next]) continue;
      visited[next] = true;
      if (warp.has(next)) {
        next = warp.get(next);
        visited[next] = true;
      }
      count[next] = count[cur] + 1;
      queue.push(next);
    }
  }
}

bfs(1);
console.log(count[100]);
