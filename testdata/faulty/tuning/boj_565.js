var fs = require('fs');
var nums = fs.readFileSync('/dev/stdin').toString().trim().split(/\s+/);
var board = [];
var record = new Array(101).fill(Infinity);

for (var p = 2; p + 1 < nums.length; p += 2) {
  board[+nums[p]] = +nums[p + 1];
}

function move(now, times) {
  if (now > 100) return;
  if (board[now]) now = board[now];
  // 더 적은 횟수로 온 적 있으면 종료
  if (record[now] <= times) return;
  record[now] = times;
  if (now == 100) return;
  for (dice = 6; dice >= 1; dice--) {
    move(now + dice, times + 1);
  }
}

move(1, 0);
// console.table(record);
console.log(record[100]);
