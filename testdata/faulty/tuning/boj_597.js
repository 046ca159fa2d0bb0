const fs = require("fs");
const input = fs.readFileSync(0, "utf8").toString().trim().split("\n");

const [N, M] = input.shift().split(" ").map(Number);
const portal = {};
input.forEach((line) => {
  const [from, to] = line.trim().split(" ");
  portal[from] = to;
});

function solution() {
  const visited = Array(101).fill(false);
  const queue = [[1, 0]];
  visited[1] = true;

  while (queue.length) {
    const [cur, count] = queue.shift();
    for (let i = 1; i <= 6; i++) {
      let next = cur + i;
      if (next == 100) return count + 1;
      if (next > 100) continue;
      if (portal[next]) next = portal[next];
      if (!visited[next]) {
        visited[next] = true;
        queue.push([next, count + 1]);
      }
    }
  }
}

console.log(solution());
