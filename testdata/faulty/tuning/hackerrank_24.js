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
    // Write your code here
    const shortcuts = Object.fromEntries([...ladders, ...snakes]);
    const explored = { 1: true };
    const queue = [[1, 0]];

    for (let head = 0; head < queue.length; head++) {
        const [square, rolls] = queue[head];
        if (square === 100) return rolls;

        for (let i = square + 1; i <= square + 6 && i <= 100; i++) {
            if (explored[i]) continue;
            const landing = shortcuts[i] || i;
            explored[landing] = true;
            queue.push([landing, rolls + 1]);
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
