const fs = require("fs");
// const input = fs.readFileSync("./input.txt").toString().trim().split("\n");
const input = fs.readFileSync(0).toString().trim().split("\n");

const [N, M] = input.shift().split(" ").map(Number);
let ladders = input.slice(0, N).map((v) => v.split(" ").map(Number));
let snakes = input.slice(N, N + M).map((v) => v.split(" ").map(Number));
let arr = new Array(101).fill(-1);
let answer = 0;

function solution() {
  let queue = [1];
  let idx = 0;
  arr[1] = 0;
  while (idx < queue.length) {
    const cur = queue[idx++];
    for (let i = 1; i <= 6; i++) {
      let next = cur + i;
      if (next > 100 || arr[next] !== -1) continue;

      const isLadder = ladders.find((el) => el[0] === next);
      const isSnake = snakes.find((el) => el[0] === next);
      if (isLadder) next = isLadder[1];
      else if (isSnake) next = isSnake[1];

      arr[next] = arr[cur] + 1;
      if (next === 100) return arr[next];
      queue.push(next);
    }
  }
}

answer = solution();
console.log(answer);
