'use strict';

const tokens = require('fs').readFileSync(0, 'ascii').split(/\s+/).filter(Boolean).map(Number);
let cursor = 0;
const nextInt = () => tokens[cursor++];

function readLinks(into) {
    for (let left = nextInt(); left > 0; left--) {
        const start = nextInt();
        into[start] = nextInt();
    }
}

function quickestWayUp(links) {
    let positions = new Set([1]);
    let throws = 0;
    while (!positions.has(100)) {
        const upcoming = new Set();
        positions.forEach(function (p) {
            for (let q = p + 1; q <= Math.min(100, p + 6); q++) {
                upcoming.add(links[q] || q);
            }
        });
        positions = upcoming;
        throws += 1;
    }
    return throws;
}

for (let games = nextInt(); games > 0; games--) {
    const links = {};
    readLinks(links);
    readLinks(links);
    console.log(quickestWayUp(links));
}
