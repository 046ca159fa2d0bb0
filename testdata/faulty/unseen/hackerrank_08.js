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
    const links = new Map([...ladders, ...snakes]);
    const size = 101;
    const dist = Array.from({ length: size }, () => new Array(size).fill(0));
    for (let s = 1; s < 100; s++) {
        for (let r = s + 1; r <= s + 6 && r < size; r++) {
            dist[s][links.get(r) || r] = 1;
        }
    }
    // all pairs, 0 = no route
    for (let k = 1; k < size; k++) {
        for (let i = 1; i < size; i++) {
            if (!dist[i][k]) continue;
            for (let j = i + 1; j < size; j++) {
                if (!dist[k][j]) continue;
                const via = dist[i][k] + dist[k][j];
                if (!dist[i][j] || via < dist[i][j]) dist[i][j] = via;
            }
        }
    }
    return dist[1][100] || -1;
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
