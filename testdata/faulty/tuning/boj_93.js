const fs = require("fs");
const input = fs.readFileSync("/dev/stdin").toString().trim().split("\n");

const [N, M] = input[0].split(" ").map(Number);
const board = Array.from({ length: 101 }, (_, i) => i);

for (let i = 1; i <= N + M; i++) {
  const [from, to] = input[i].trim().split(" ");
  board[from] = to;
}

const solution = () => {
  const visited = new Array(101).fill(false);
  const queue = [[1, 0]];
  visited[1] = true;

  while (queue.length) {
    const [cur, count] = queue.shift();
    if (cur == 100) return count;

    for (const dice of [1, 2, 3, 4, 5, 6]) {
      const next = cur + dice;
      if (next >= 100) continue;
      const dest = board[next];
      if (!visited[dest]) {
        visited[dest] = true;
        queue.push([dest, count + 1]);
      }
    }
  }
};

console.log(solution());
