const input = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
const [N, M] = input.shift().split(' ').map(Number);
const portal = {};
input.forEach((line) => {
  const [a, b] = line.split(' ').map(Number);
  portal[a] = b;
});

// left[i] : i에서 도착까지 남은 횟수
const left = Array(101).fill(Infinity);
left[100] = 0;

let changed = true;
while (changed) {
  for (let i = 99; i >= 1; i--) {
    const cands = [1, 2, 3, 4, 5, 6]
      .map((d) => i + d)
      .filter((v) => v <= 100)
      .map((v) => left[portal[v] || v] + 1);
    const best = Math.min(...cands);
    changed = best < left[i];
    left[i] = best;
  }
}
console.log(left[1]);
