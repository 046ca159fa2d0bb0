function play(portals) {
    var best = {};

    function walk(square, rolls) {
        if (best[square] !== undefined && best[square] <= rolls) return;
        best[square] = rolls;
        for (var die = 6; die > 0; die--) {
            var next = square + die;
            if (next > 100) continue;
            walk(portals[next] || next, rolls + 1);
        }
    }

    walk(1, 0);
    return best[100] || -1;
}

function processData(input) {
    //Enter your code here
    var lines = input.trim().split("\n");
    var p = 0;
    var tests = parseInt(lines[p++]);
    while (tests--) {
        var portals = {};
        for (var kind = 0; kind < 2; kind++) {
            var count = parseInt(lines[p++]);
            for (var i = 0; i < count; i++) {
                var pair = lines[p++].trim().split(" ");
                portals[pair[0]] = pair[1];
            }
        }
        console.log(play(portals));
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
