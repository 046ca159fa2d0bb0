function processData(input) {
    var lines = input.trim().split("\n");
    var ptr = 0;
    var tests = parseInt(lines[ptr++]);

    function readInto(obj) {
        var howMany = parseInt(lines[ptr++]);
        while (howMany-- > 0) {
            var bits = lines[ptr++].trim().split(" ");
            obj[bits[0]] = bits[1];
        }
    }

    for (var t = 0; t < tests; t++) {
        var shortcuts = {};
        readInto(shortcuts);
        readInto(shortcuts);

        var todo = [{ at: 1, rolls: 0 }];
        var marked = { 1: true };
        var out = -1;
        while (todo.length > 0) {
            var item = todo.shift();
            if (item.at == 100) {
                out = item.rolls;
                break;
            }
            for (var i = 1; i <= 6; i++) {
                var to = item.at + i;
                if (to > 100) continue;
                to = shortcuts[to] || to;
                if (marked[to]) continue;
                marked[to] = true;
                todo.push({ at: to, rolls: item.rolls + 1 });
            }
        }
        console.log(out);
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
