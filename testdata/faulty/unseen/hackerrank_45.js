'use strict';

const fs = require('fs');

process.stdin.resume();
process.stdin.setEncoding('utf-8');

let inputString = '';
let currentLine = 0;

process.stdin.on('data', function(inputStdin) {
    inputString += inputStdin;
});

process.stdin.on('end', function() {
    inputString = inputString.split('\n');

    main();
});

function readLine() {
    return inputString[currentLine++];
}

function quickestWayUp(ladders, snakes) {
    var hop = {};
    ladders.concat(snakes).forEach(function (p) { hop[p[0]] = p[1]; });

    function canFinish(sq, left, tried) {
        if (sq == 100) return true;
        if (left == 0) return false;
        if (tried[sq]) return false;
        tried[sq] = true;
        for (var face = 6; face > 0; face--) {
            var n = sq + face;
            if (n > 100) continue;
            if (canFinish(hop[n] || n, left - 1, tried)) return true;
        }
        return false;
    }

    for (var limit = 1; limit <= 100; limit++) {
        // console.log('limit', limit)
        if (canFinish(1, limit, {})) return limit;
    }
    return -1;
}

function main() {
    const ws = fs.createWriteStream(process.env.OUTPUT_PATH);

    const t = parseInt(readLine().trim(), 10);

    for (let tItr = 0; tItr < t; tItr++) {
        const n = parseInt(readLine().trim(), 10);
        let ladders = Array(n);
        for (let i = 0; i < n; i++) {
            ladders[i] = readLine().replace(/\s+$/g, '').split(' ').map(x => parseInt(x, 10));
        }

        const m = parseInt(readLine().trim(), 10);
        let snakes = Array(m);
        for (let i = 0; i < m; i++) {
            snakes[i] = readLine().replace(/\s+$/g, '').split(' ').map(x => parseInt(x, 10));
        }

        ws.write(quickestWayUp(ladders, snakes) + '\n');
    }

    ws.end();
}
