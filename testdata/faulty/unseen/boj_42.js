var lines = require("fs").readFileSync(0).toString().trim().split("\n");
var rows = lines.map(function (l) { return l.trim().split(" ").map(Number); });
var first = rows.shift();
var N = first[0], M = first[1];

var ladders = rows.slice(0, N);
var snakes = rows.slice(N, M);

var tele = {};
ladders.concat(snakes).forEach(function (p) {
    tele[p[0]] = p[1];
});

var edges = [];
for (var from = 1; from + 1 < 100; from++) {
    for (var to = from + 1; to <= Math.min(from + 6, 100); to++) {
        edges.push([from, tele[to] || to]);
    }
}

var best = new Array(101).fill(Infinity);
best[1] = 0;
for (var round = 0; round < 100; round++) {
    edges.forEach(function (e) {
        best[e[1]] = Math.min(best[e[1]], best[e[0]] + 1);
    });
}
console.log(best[100]);
