const fs = require('fs');
const input = fs.readFileSync(0).toString().trim().split('\n');
const [N, M] = input[0].split(' ').map(Number);

const portal = {};
for (let i = 1; i <= N + M; i++) {
  const [from, to] = input[i].trim().split(' ');
  portal[from] = to;
}

const best = new Array(101).fill(Infinity);

function play(pos, turn) {
  if (turn >= best[pos]) return;
  best[pos] = turn;
  for (let dice = 6; dice > 0; dice--) {
    const next = pos + dice;
    if (next > 100) continue;
    play(portal[next] || next, turn + 1);
  }
}

play(1, 0);
console.log(best[100]);
