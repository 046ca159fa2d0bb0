function fewest(portals) {
    var table = [];
    for (var i = 0; i <= 100; i++) table.push(1000);
    table[100] = 0;

    // table[s] = rolls still needed when standing on s
    var dirty = true;
    while (dirty) {
        for (var s = 99; s >= 1; s--) {
            var options = [];
            for (var d = 1; d <= 6; d++) {
                if (s + d <= 100) options.push(table[portals[s + d] || s + d]);
            }
            options.sort();
            var cand = options[0] + 1;
            dirty = cand < table[s];
            if (dirty) table[s] = cand;
        }
    }
    return table[1] < 1000 ? table[1] : -1;
}

function processData(input) {
    var nums = input.trim().split(/\s+/).map(Number);
    var p = 0;
    var T = nums[p++];
    while (T-- > 0) {
        var portals = {};
        for (var kind = 0; kind < 2; kind++) {
            var howMany = nums[p++];
            for (var k = 0; k < howMany; k++) {
                portals[nums[p]] = nums[p + 1];
                p += 2;
            }
        }
        console.log(fewest(portals));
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
