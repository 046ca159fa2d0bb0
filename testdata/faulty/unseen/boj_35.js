const fs = require("fs");
const input = fs.readFileSync(0, "utf8").toString().trim().split("\n");
// const input = fs.readFileSync("./예제.txt").toString().trim().split("\n");

const toNums = (s) => s.trim().split(" ").map(Number);
const [N, M] = toNums(input[0]);
const ladders = input.slice(1, N + 1).map(toNums);
const snakes = input.slice(N + 1, N + M).map(toNums);

function solution(ladders, snakes) {
  const portal = new Map([...ladders, ...snakes]);
  const done = new Array(101).fill(false);
  const pq = [[0, 1]]; // [횟수, 칸]

  while (pq.length > 0) {
    pq.sort();
    const [cnt, pos] = pq.shift();
    if (pos === 100) return cnt;
    if (done[pos]) continue;
    done[pos] = true;

    for (const dice of [1, 2, 3, 4, 5, 6]) {
      if (pos + dice > 100) break;
      const np = portal.get(pos + dice) ?? pos + dice;
      if (!done[np]) pq.push([cnt + 1, np]);
    }
  }
}

console.log(solution(ladders, snakes));
