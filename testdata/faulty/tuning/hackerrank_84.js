function processData(input) {
    var nums = input.trim().split(/\s+/).map(Number);
    var p = 0;
    var T = nums[p++];
    var out = [];

    while (T--) {
        var tele = {};
        var L = nums[p++];
        for (var i = 0; i < L; i++) { tele[nums[p]] = nums[p + 1]; p += 2; }
        var S = nums[p++];
        for (var i = 0; i < S; i++) { tele[nums[p]] = nums[p + 1]; p += 2; }

        var possible = { 1: true };
        var turns = 0;
        var furthest = 1;

        while (!possible[100]) {
            var after = {};
            Object.keys(possible).forEach(function (k) {
                [1, 2, 3, 4, 5, 6].forEach(function (die) {
                    var sq = parseInt(k, 10) + die;
                    if (sq > 100) return;
                    sq = tele[sq] || sq;
                    if (sq > furthest) furthest = sq;
                    after[sq] = true;
                });
            });
            turns++;
            // console.log(turns, Object.keys(after).join());
            if (Object.keys(after).length == 0) {
                turns = -1;
                break;
            }
            possible = after;
        }
        out.push(turns);
    }
    console.log(out.join("\n"));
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
