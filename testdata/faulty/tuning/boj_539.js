const lines = require('fs').readFileSync(0, 'utf8').trim().split('\n');
var n, m, i, j, d, p, turn, now, next, done;
var move = [];
n = Number(lines[0].split(' ')[0]);
m = Number(lines[0].split(' ')[1]);
for (i = 0; i <= 100; i++) move[i] = i;
for (i = 1; i <= n + m; i++) {
  p = lines[i].trim().split(' ').map(Number);
  move[p[0]] = p[1];
}

function contains(list, v) {
  var k = 0;
  while (k < list.length) {
    if (list[k] === v) return true;
    k++;
  }
  return false;
}

now = [1];
turn = 0;
done = false;
while (!done && turn < 100) {
  next = [];
  for (j = 0; j < now.length; j++) {
    for (d = 1; d <= 6; d++) {
      if (now[j] + d > 100) break;
      p = move[now[j] + d];
      if (p === 100) done = true;
      if (!contains(next, p)) next.push(p);
    }
  }
  // 메모리 초과 대비
  next.sort(function (a, b) { return b - a; });
  if (next.length > 10) {
    next = next.slice(0, 10);
  }
  now = next;
  turn++;
  if (contains(now, 100)) break;
}
console.log(turn);
