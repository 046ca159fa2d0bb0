'use strict';

const nums = require('fs').readFileSync(0, 'ascii').split(/\s+/).filter(Boolean).map(Number);
let ptr = 0;
const edges = [];

function buildGraph(links) {
    for (let from = 1; from < 100; from++) {
        for (let to = from + 1; to <= Math.min(100, from + 6); to++) {
            const link = links.find(l => l.start === to);
            edges.push({ from, to: link ? link.end : to });
        }
    }
}

function bellmanFord() {
    const d = { 1: 0 };
    for (let i = 0; i < 100; i++) {
        for (const e of edges) {
            if (!(e.from in d)) continue;
            if (!(e.to in d) || d[e.to] > d[e.from] + 1) d[e.to] = d[e.from] + 1;
        }
    }
    return 100 in d ? d[100] : -1;
}

for (let games = nums[ptr++]; games > 0; games--) {
    const links = [];
    for (let l = nums[ptr++]; l > 0; l--) links.push({ start: nums[ptr++], end: nums[ptr++] });
    for (let s = nums[ptr++]; s > 0; s--) links.push({ start: nums[ptr++], end: nums[ptr++] });
    buildGraph(links);
    console.log(bellmanFord());
}
