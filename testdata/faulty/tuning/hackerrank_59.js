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
    const warp = new Map(ladders.concat(snakes));
    const score = node => node.throws + Math.ceil((100 - node.tile) / 6);
    const closed = new Set();
    const open = [{ tile: 1, throws: 0 }];

    while (open.length) {
        open.sort((a, b) => score(a) - score(b));
        const { tile, throws } = open.shift();
        if (tile === 100) return throws;
        if (closed.has(tile)) continue;
        closed.add(tile);

        for (let face = 1; face <= 6 && tile + face <= 100; face++) {
            const landed = warp.get(tile + face) || tile + face;
            open.push({ tile: landed, throws: throws + 1 });
        }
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
            ladders[i] = readLine().replace(/\s+$/g, '').split(' ').map(laddersTemp => parseInt(laddersTemp, 10));
        }

        const m = parseInt(readLine().trim(), 10);

        let snakes = Array(m);

        for (let i = 0; i < m; i++) {
            snakes[i] = readLine().replace(/\s+$/g, '').split(' ').map(snakesTemp => parseInt(snakesTemp, 10));
        }

        const result = quickestWayUp(ladders, snakes);

        ws.write(result + '\n');
    }

    ws.end();
}
