// boj 16928
// table[t][p] -> can we stand on p after t throws?
var readline = require('readline');
var rl = readline.createInterface({ input: process.stdin, output: process.stdout });

var lines = [];
rl.on('line', function (l) {
    if (l.trim() !== '') lines.push(l.trim().split(' ').map(function (v) { return parseInt(v); }));
}).on('close', function () {
    var dest = [];
    for (var i = 0; i <= 100; i++) dest.push(i);
    for (var i = 1; i < lines.length; i++) dest[lines[i][0]] = lines[i][1];

    var table = new Array(101).fill(new Array(101).fill(false));
    table[0][1] = true;

    var ans = -1;
    for (var t = 1; t <= 100; t++) {
        for (var p = 99; p >= 1; p--) {
            if (!table[t - 1][p]) continue;
            for (var eye = 1; eye <= 6; eye++) {
                if (p + eye <= 100) table[t][dest[p + eye]] = true;
            }
        }
        if (table[t][100]) {
            ans = t;
            break;
        }
    }
    console.log(ans);
    process.exit();
});

function show(row) {
    console.log(row.map(function (b) { return b ? '#' : '.'; }).join(''));
}
