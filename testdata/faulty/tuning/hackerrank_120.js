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
    const all = [...ladders, ...snakes];
    const visited = { 1: true };
    const queue = [{ at: 1, rolls: 0 }];

    while (queue.length) {
        const { at, rolls } = queue.shift();
        for (let die = 1; die <= 6; die++) {
            let square = at + die;
            if (square > 100) break;
            if (square === 100) return rolls + 1;

            const hit = all.find(p => p[0] === square);
            if (hit) square = hit[1];

            if (!visited[square]) {
                visited[square] = true;
                queue.push({ at: square, rolls: rolls + 1 });
            }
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
