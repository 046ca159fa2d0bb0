var input = require('fs').readFileSync(0, 'utf8').trim().split('\n');
var n = parseInt(input[0].split(' ')[0]);
var m = parseInt(input[0].split(' ')[1]);
var obj = {};
for (var i = 1; i <= n + m; i++) {
  var t = input[i].trim().split(' ');
  obj[t[0]] = t[1];
}

var min = [];
for (var i = 0; i <= 100; i++) min.push(1000);

var stack = [[1, 0]];
while (stack.length > 0) {
  var top = stack.pop();
  var x = top[0];
  var c = top[1];
  if (c >= min[x]) continue; //더 적은 횟수로 온적 있으면 패스
  min[x] = c;
  for (var k = 1; k <= 6; k++) {
    var y = x + k;
    if (y > 100) continue;
    if (obj[y] != undefined) {
      stack.push([obj[y], c + 1]);
    } else {
      stack.push([y, c + 1]);
    }
  }
}

console.log(min[100]);
