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
    const teleports = {};
    [...ladders, ...snakes].forEach(([s, e]) => { teleports[s] = e; });

    const reached = new Set([1]);
    let layer = [1];
    let rolls = 0;

    while (layer.length > 0 && !reached.has(100)) {
        const nextLayer = [];
        layer.forEach(sq => {
            for (let face = 1; face <= 6 && sq + face <= 100; face++) {
                const end = teleports[sq + face] || sq + face;
                if (reached.has(end)) continue;
                reached.add(end);
                nextLayer.push(end);
            }
        });
        layer = nextLayer;
        rolls += 1;
    }
    return rolls;
}

function readPairs() {
    const count = parseInt(readLine().trim(), 10);
    return Array(count).fill().map(() => readLine().trim().split(' ').map(x => parseInt(x, 10)));
}

function main() {
    const ws = fs.createWriteStream(process.env.OUTPUT_PATH);

    const t = parseInt(readLine().trim(), 10);

    for (let tItr = 0; tItr < t; tItr++) {
        const ladders = readPairs();
        const snakes = readPairs();

        ws.write(quickestWayUp(ladders, snakes) + '\n');
    }

    ws.end();
}
