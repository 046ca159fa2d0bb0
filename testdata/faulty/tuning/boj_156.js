var text = require('fs').readFileSync(0).toString().trim().split('\n');
var board = [];
var record = [];

for (var k = 0; k <= 100; k++) {
    board.push(k);
    record.push(9999);
}
text.slice(1).forEach(function (line) {
    var p = line.split(' ');
    board[parseInt(p[0])] = parseInt(p[1]);
});

function play(place, times) {
    if (times >= record[place]) return;
    record[place] = times;
    for (dice = 6; dice >= 1; dice--) {
        if (place + dice <= 100) {
            play(board[place + dice], times + 1);
        }
    }
}

play(1, 0);
console.log(record[100]);
