const lines = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const [N, M] = lines.shift().split(' ').map(Number);

const portal = Array.from({ length: 101 }, (_, i) => i);
lines.slice(0, N + M).forEach((l) => {
  const [s, e] = l.trim().split(' ').map(Number);
  portal[s] = e;
});

const cost = new Array(101).fill(Infinity);
cost[0] = 0;

function relax(to, value) {
  if (cost[to] <= value) return false;
  cost[to] = value;
  return true;
}

// 갱신이 없을 때까지 반복
let updated = true;
while (updated) {
  updated = false;
  for (let pos = 0; pos < 100; pos++) {
    for (let dice = 1; dice <= 6; dice++) {
      if (pos + dice > 100) break;
      updated = relax(portal[pos + dice], cost[pos] + 1);
    }
  }
}

console.log(cost[100]);
