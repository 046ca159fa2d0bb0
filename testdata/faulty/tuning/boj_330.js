const fs = require('fs');
// const filePath = process.platform === 'linux' ? '/dev/stdin' : './input.txt';
const input = fs.readFileSync(0).toString().trim().split('\n');

const [N, M] = input.shift().split(' ').map(Number);
const ladders = {};
const snakes = {};

input.slice(0, N).forEach((el) => {
  const [from, to] = el.trim().split(' ');
  ladders[from] = to;
});
input.slice(N, N + M).forEach((el) => {
  const [from, to] = el.trim().split(' ');
  snakes[from] = to;
});

function solution() {
  const visited = new Array(101).fill(false);
  const queue = [1];
  let count = 0;
  let answer = 0;

  while (queue.length) {
    count++;
    for (let i = 0; i < queue.length; i++) {
      const cur = queue.shift();
      for (const dice of [1, 2, 3, 4, 5, 6]) {
        let next = cur + dice;
        if (next > 100) continue;
        if (next == 100) return count;
        next = ladders[next] || snakes[next] || next;
        if (visited[next]) continue;
        visited[next] = true;
        queue.push(next);
      }
    }
    // console.log(count, queue);
  }
  return answer;
}

console.log(solution());
