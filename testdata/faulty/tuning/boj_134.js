const lines = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
const [N, M] = lines[0].split(' ').map(Number);

const portal = {};
for (let i = 1; i <= N + M; i++) {
  const [from, to] = lines[i].trim().split(' ');
  portal[from] = to;
}

let frontier = new Set([1]);
let turns = 0;
while (!frontier.has(100) && frontier.size > 0) {
  const next = new Set();
  frontier.forEach((cell) => {
    [1, 2, 3, 4, 5, 6].forEach((eye) => {
      const spot = cell + eye;
      if (spot <= 100) next.add(portal[spot] || spot);
    });
  });
  frontier = next;
  turns++;
}
console.log(turns);
