const lines = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
const [N, M] = lines[0].split(' ').map(Number);

const portal = {};
for (let i = 1; i <= N + M; i++) {
  const [from, to] = lines[i].trim().split(' ');
  portal[from] = to;
}

let positions = new Set([1]);
let turn = 0;
while (!positions.has(100) && turn < 100) {
  const next = new Set();
  positions.forEach((p) => {
    [1, 2, 3, 4, 5, 6].forEach((d) => {
      const np = p + d;
      if (np <= 100) next.add(portal[np] || np);
    });
  });
  positions = next;
  turn++;
  // console.log(turn, positions);
}
console.log(turn);
