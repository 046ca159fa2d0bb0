var input = require("fs").readFileSync(0).toString().trim().split(/\s+/);
var n = parseInt(input[0]);
var m = parseInt(input[1]);

var board = [];
for (var i = 0; i <= 100; i++) {
    board.push(i);
}
for (var i = 0; i < n + m; i++) {
    board[parseInt(input[2 + i * 2])] = parseInt(input[3 + i * 2]);
}

function chooseMove(position) {
    var choice = 0;
    for (var dice = 1; dice <= 6; dice++) {
        if (position + dice > 100) {
            break;
        }
        if (board[position + dice] > choice) {
            choice = board[position + dice];
        }
    }
    return choice;
}

var player = 1;
var throwsUsed = 0;
while (player != 100) {
    player = chooseMove(player);
    throwsUsed++;
}
console.log(throwsUsed);
