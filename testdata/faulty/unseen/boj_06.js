const fs = require("fs");
const filePath = process.platform === "linux" ? 0 : "./input.txt";
const input = fs.readFileSync(filePath).toString().trim().split("\n");

const [N, M] = input.shift().split(" ").map(Number);
const warp = {};
input.forEach((line) => {
  const [from, to] = line.trim().split(" ");
  warp[from] = to;
});

function solution() {
  const visited = new Array(101).fill(false);
  const queue = [[1, 0]];
  visited[1] = true;

  while (queue.length) {
    const [cur, count] = queue.shift();
    if (cur == 100) return count;

    for (const dice of [1, 2, 3, 4, 5, 6]) {
      let next = cur + dice;
      if (next > 100) continue;
      // 뱀이나 사다리가 있으면 이동
      if (warp[next]) next = warp[next];
      if (visited[next]) continue;
      visited[next] = true;
      queue.push([next, count + 1]);
    }
  }
}

console.log(solution());
