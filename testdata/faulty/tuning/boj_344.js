const fs = require("fs");
// const input = fs.readFileSync("./input.txt").toString().trim().split("\n");
const input = fs.readFileSync(0).toString().trim().split("\n");

const [N, M] = input[0].split(" ").map(Number);
const ladders = input.slice(1, N + 1).map((v) => v.split(" ").map(Number));
const snakes = input.slice(N, N + M).map((v) => v.split(" ").map(Number));

class Queue {
  constructor() {
    this.data = {};
    this.head = 0;
    this.tail = 0;
  }
  push(v) {
    this.data[this.tail++] = v;
  }
  pop() {
    const v = this.data[this.head];
    delete this.data[this.head++];
    return v;
  }
  get size() {
    return this.tail - this.head;
  }
}

function solution(ladders, snakes) {
  let answer = 0;
  const count = Array(101).fill(-1);
  const q = new Queue();
  q.push(1);
  count[1] = 0;

  while (q.size) {
    const cur = q.pop();
    for (let dice = 1; dice <= 6; dice++) {
      const next = cur + dice;
      if (next > 100 || count[next] !== -1) continue;
      count[next] = count[cur] + 1;

      const hit = ladders.find((l) => l[0] === next) || snakes.find((s) => s[0] === next);
      if (hit) {
        count[hit[1]] = count[next];
        q.push(hit[1]);
      } else {
        q.push(next);
      }
    }
  }
  answer = count[100];
  return answer;
}

console.log(solution(ladders, snakes));
