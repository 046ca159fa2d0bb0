const input = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const [N, M] = input[0].split(' ').map(Number);

const portal = {};
for (let i = 1; i <= N + M; i++) {
  const [from, to] = input[i].trim().split(' ');
  portal[from] = to;
}

const best = new Array(101).fill(Infinity);

function go(pos, cnt) {
  if (best[pos] <= cnt) return;
  best[pos] = cnt;
  for (let dice = 6; dice >= 1; dice--) {
    const next = pos + dice;
    if (next > 100) continue;
    go(portal[next] || next, cnt + 1);
  }
}

go(1, 0);
console.log(best[100]);
