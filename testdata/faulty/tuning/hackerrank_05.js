function shortest(jumps) {
    var rolls = [];
    var pending = [1];
    rolls[1] = 0;
    while (pending.length !== 0) {
        var square = pending.shift();
        console.log(square, rolls[square]);
        if (square === 100) return rolls[square];
        [1, 2, 3, 4, 5, 6].forEach(function (die) {
            var to = jumps[square + die] || square + die;
            if (to <= 100 && rolls[to] === undefined) {
                rolls[to] = rolls[square] + 1;
                pending.push(to);
            }
        });
    }
    return -1;
}

function processData(input) {
    var nums = input.trim().split(/\s+/).map(Number);
    var p = 0;
    var tests = nums[p++];
    while (tests--) {
        var jumps = {};
        for (var part = 0; part < 2; part++) {
            var count = nums[p++];
            while (count--) {
                jumps[nums[p]] = nums[p + 1];
                p += 2;
            }
        }
        console.log(shortest(jumps));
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
