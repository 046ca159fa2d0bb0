'use strict';

const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const readPairs = () => Array.from({ length: tokens.shift() }, () => tokens.splice(0, 2));

function quickestWayUp(ladders, snakes) {
    const links = [...ladders];
    links.concat(snakes);
    const lookup = new Map(links);
    const rolls = new Array(101).fill(-1);
    const queue = [0];
    rolls[0] = 0;
    while (queue.length) {
        const current = queue.shift();
        for (let die = 1; die <= 6; die++) {
            const next = lookup.get(current + die) || current + die;
            if (rolls[next] === -1) {
                rolls[next] = rolls[current] + 1;
                queue.push(next);
            }
        }
    }
    return rolls[100];
}

const t = tokens.shift();
for (let i = 0; i < t; i++) {
    console.log(quickestWayUp(readPairs(), readPairs()));
}
