const fs = require('fs');
const rows = fs.readFileSync('/dev/stdin', 'utf-8').trim().split('\n').map(l => l.split(' ').map(Number));
rows.shift();
const teleport = new Map(rows);

const MAX_TURN = 100;
// can[t][p] is true when the piece can be on p after t turns
const can = Array(MAX_TURN + 1).fill(Array(101).fill(false));
can[0][1] = true;

let answer = -1;
for (let t = 1; t <= MAX_TURN; t++) {
  for (let p = 1; p < 100; p++) {
    if (!can[t - 1][p]) continue;
    for (let q = p + 1; q <= Math.min(p + 6, 100); q++) {
      can[t][teleport.has(q) ? teleport.get(q) : q] = true;
    }
  }
  if (can[t][100]) {
    answer = t;
    break;
  }
}
console.log(answer);
