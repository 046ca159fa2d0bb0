'use strict';

function processData(input) {
    var tok = input.split(/\s+/).filter(Boolean).map(Number), p = 0;
    var T = tok[p++];
    while (T--) {
        var cells = [];
        for (var i = 0; i < 100; i++) cells.push({ go: i, d: Infinity, done: false });

        var nl = tok[p++];
        for (i = 0; i < nl; i++, p += 2) {
            cells[tok[p] - 1].go = tok[p + 1] - 1;
        }
        var ns = tok[p++];
        for (i = 0; i < ns; i++) {
            var mouth = tok[p++] - 1;
            var tail = tok[p++];
            cells[mouth].go = tail;
        }

        // dijkstra without a heap, board is tiny
        cells[0].d = 0;
        for (;;) {
            var u = -1;
            for (i = 0; i < 100; i++) {
                if (!cells[i].done && cells[i].d < Infinity && (u < 0 || cells[i].d < cells[u].d)) u = i;
            }
            if (u < 0) break;
            cells[u].done = true;
            for (var k = u + 1; k <= u + 6 && k < 100; k++) {
                var c = cells[cells[k].go];
                c.d = Math.min(c.d, cells[u].d + 1);
            }
        }
        console.log(cells[99].done ? cells[99].d : -1);
    }
}

process.stdin.resume();
process.stdin.setEncoding("ascii");
var _input = "";
process.stdin.on("data", function (s) { _input += s; });
process.stdin.on("end", function () { processData(_input); });
