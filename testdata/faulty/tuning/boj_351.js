const fs = require('fs');
// const input = fs.readFileSync('./input.txt').toString().trim().split('\n');
const input = fs.readFileSync(0).toString().trim().split('\n');

const [N, M] = input.shift().split(' ').map(Number);
const ladders = {};
const snakes = {};

input.slice(0, N).forEach((line) => {
  const [from, to] = line.trim().split(' ');
  ladders[from] = to;
});
input.slice(N, N + M).forEach((line) => {
  const [from, to] = line.trim().split(' ');
  snakes[from] = to;
});

function solution() {
  const visited = new Array(101).fill(false);
  const queue = [[1, 0]];
  let answer = 0;
  visited[1] = true;

  while (queue.length) {
    const [cur, count] = queue.shift();
    if (cur == 100) {
      answer = count;
      break;
    }
    for (let dice = 1; dice <= 6; dice++) {
      let next = cur + dice;
      if (next > 100) break;
      if (ladders[next]) next = ladders[next];
      else if (snakes[next]) next = snakes[next];
      if (!visited[next]) {
        visited[next] = true;
        queue.push([next, count + 1]);
      }
    }
  }
  return answer;
}

console.log(solution());
