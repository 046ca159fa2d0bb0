var input = require("fs").readFileSync(0, "utf8").trim().split("\n");
input.shift();

var shortcut = {};
input.forEach(function (line) {
    var pair = line.trim().split(" ");
    shortcut[pair[0]] = pair[1];
});

var record = {};

function move(position, count) {
    if (record[position] !== undefined && record[position] <= count) {
        return;
    }
    record[position] = count;
    for (var i = 6; i > 0; i--) {
        var target = position + i;
        if (target <= 100) {
            move(shortcut[target] || target, count + 1);
        }
    }
}

move(1, 1);
console.log(record[100]);
