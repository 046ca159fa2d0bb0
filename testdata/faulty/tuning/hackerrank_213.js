function fewest(paths) {
    var tokens = [{ at: 1, turn: 0 }];
    var been = { 1: true };
    for (var i = 0; i < tokens.length; i++) {
        var t = tokens[i];
        if (t.at == 100) return t.turn;
        for (var roll = 1; roll < 7; roll++) {
            var spot = t.at + roll;
            if (spot > 100) continue;
            spot = paths[spot] || spot;
            if (been[spot]) continue;
            been[spot] = true;
            tokens.push({ at: spot, turn: t.turn + 1 });
        }
    }
    return -1;
}

function processData(input) {
    //Enter your code here
    var lines = input.trim().split("\n");
    var games = parseInt(lines.shift());
    while (games--) {
        var paths = {};
        ["ladders", "snakes"].forEach(function () {
            var amount = parseInt(lines.shift());
            lines.splice(0, amount).forEach(function (l) {
                var parts = l.trim().split(" ");
                paths[parts[0]] = parts[1];
            });
        });
        console.log(fewest(paths));
    }
}

process.stdin.resume();
process.stdin.setEncoding("ascii");
var _input = "";
process.stdin.on("data", function (input) {
    _input += input;
});

process.stdin.on("end", function () {
   processData(_input);
});
