function minRolls(ladders, snakes) {
    var links = {};
    ladders.forEach(function (l) { links[l[0]] = l[1]; });
    snakes.forEach(function (s) { links[s[1]] = s[0]; });

    var rolls = { 1: 0 };
    var open = [1];
    while (open.length) {
        var at = open.shift();
        for (var f = 1; f <= 6; f++) {
            var to = links[at + f] || at + f;
            if (to <= 100 && rolls[to] === undefined) {
                rolls[to] = rolls[at] + 1;
                open.push(to);
            }
        }
    }
    return rolls[100];
}

function processData(input) {
    var nums = input.trim().split(/\s+/).map(Number);
    var p = 0;
    function pairs() {
        var out = [];
        for (var k = nums[p++]; k > 0; k--) out.push([nums[p++], nums[p++]]);
        return out;
    }
    for (var t = nums[p++]; t > 0; t--) {
        var ladders = pairs();
        var snakes = pairs();
        console.log(minRolls(ladders, snakes));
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
