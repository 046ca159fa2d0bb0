'use strict';

const fs = require('fs');

process.stdin.resume();
process.stdin.setEncoding('utf-8');
let inputString = '';
let currentLine = 0;
process.stdin.on('data', chunk => { inputString += chunk; });
process.stdin.on('end', () => {
    inputString = inputString.split('\n');
    main();
});
const readLine = () => inputString[currentLine++];

function quickestWayUp(ladders, snakes) {
    const jump = new Map([...ladders, ...snakes]);
    console.log('jumps', jump.size);
    const dist = new Map([[1, 0]]);
    for (const [u, d] of dist) {
        for (let i = u + 1; i <= Math.min(u + 6, 100); i++) {
            const v = jump.get(i) || i;
            if (!dist.has(v)) dist.set(v, d + 1);
        }
    }
    return dist.has(100) ? dist.get(100) : -1;
}

function main() {
    const ws = fs.createWriteStream(process.env.OUTPUT_PATH);
    const pairs = () => Array.from({ length: parseInt(readLine(), 10) },
        () => readLine().trim().split(' ').map(Number));
    const t = parseInt(readLine().trim(), 10);
    for (let tItr = 0; tItr < t; tItr++) {
        ws.write(quickestWayUp(pairs(), pairs()) + '\n');
    }
    ws.end();
}
