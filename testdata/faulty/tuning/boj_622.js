var input = require("fs").readFileSync(0).toString().trim().split(/\s+/);
var idx = 0;
var n = +input[idx++];
var m = +input[idx++];

var board = [];
var left = []; // 100까지 남은 횟수
for (var i = 0; i <= 100; i++) {
    board[i] = i;
    left[i] = Infinity;
}
for (var i = 0; i < n + m; i++) {
    var from = +input[idx++];
    board[from] = +input[idx++];
}
left[100] = 0;

function update(p) {
    var before = left[p];
    for (var d = 1; d <= 6; d++) {
        if (p + d <= 100) {
            left[p] = Math.min(left[p], left[board[p + d]] + 1);
        }
    }
    return before !== left[p];
}

var changed = true;
while (changed) {
    changed = false;
    for (var p = 99; p >= 1; p--) {
        changed = update(p);
    }
}

// console.log(left.join(" "));
console.log(left[1]);
