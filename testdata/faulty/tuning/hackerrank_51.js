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
    const table = Array(101).fill(Infinity);
    table[1] = 0;

    let sq = 2;
    while (sq <= 100) {
        const before = table.slice(Math.max(1, sq - 6), sq);
        const arrive = Math.min(...before) + 1;
        const ladder = ladders.find(l => l[0] === sq);
        const snake = snakes.find(s => s[0] === sq);

        if (ladder) {
            table[ladder[1]] = Math.min(table[ladder[1]], arrive);
        } else if (snake) {
            if (arrive < table[snake[1]]) {
                table[snake[1]] = arrive;
                sq = snake[1];
            }
        } else {
            table[sq] = arrive;
        }
        sq++;
    }
    return table[100];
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
