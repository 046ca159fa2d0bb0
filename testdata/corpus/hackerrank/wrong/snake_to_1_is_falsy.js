// bug: Squares are stored from 0 and a destination of 0 is falsy, so a snake to square 1 is treated as a plain square.
// true: stands-on-snake unreachable too-low rests-on-jump:18 rests-on-jump:17
function processData(input) {
    var v = input.trim().split(/\s+/).map(Number), p = 0;
    for (var t = v[p++]; t > 0; t--) {
        var link = {};
        for (var k = 0; k < 2; k++) {
            for (var n = v[p++]; n > 0; n--, p += 2) link[v[p] - 1] = v[p + 1] - 1;
        }
        var d = Array(100).fill(-1), q = [0];
        d[0] = 0;
        while (q.length) {
            var x = q.shift();
            for (var i = x + 1; i <= x + 6 && i < 100; i++) {
                var y = link[i] || i;
                if (d[y] < 0) {
                    d[y] = d[x] + 1;
                    q.push(y);
                }
            }
        }
        console.log(d[99]);
    }
}

var _input = "";
process.stdin.setEncoding("ascii");
process.stdin.on("data", function (s) { _input += s; });
process.stdin.on("end", function () { processData(_input); });
