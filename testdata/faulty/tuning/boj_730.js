var fs = require('fs');
var nums = fs.readFileSync(0, 'utf8').trim().split(/\s+/).map(function (s) { return +s; });

var to = {};
for (var p = 2; p < nums.length; p += 2) {
    to[nums[p]] = nums[p + 1];
}

// remain[i] : i 에서 100까지 남은 횟수
var remain = [];
for (var i = 0; i <= 100; i++) remain.push(Infinity);
remain[100] = 0;

function fill() {
    for (var i = 99; i >= 1; i--) {
        if (to[i]) {
            remain[i] = remain[to[i]];
        } else {
            remain[i] = 1 + Math.min.apply(null, remain.slice(i + 1, i + 7));
        }
    }
}

fill();
fill();
console.log(remain[1]);
