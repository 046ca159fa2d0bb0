'use strict';

function turn(prob, dest) {
    const out = new Array(101).fill(0);
    prob.forEach((p, sq) => {
        if (p === 0) return;
        for (let face = 1; face <= 6; face++) {
            const t = sq + face > 100 ? sq : dest[sq + face];
            out[t] += p / 6;
        }
    });
    return out;
}

function quickestWayUp(ladders, snakes) {
    const dest = [...Array(101).keys()];
    ladders.concat(snakes).forEach(([a, b]) => { dest[a] = b; });

    // first turn with a non zero chance of being on 100
    let prob = new Array(101).fill(0);
    prob[1] = 1;
    const TURNS = Math.ceil(99 / 6);
    for (let k = 1; k <= TURNS; k++) {
        prob = turn(prob, dest);
        if (prob[100] > 0) return k;
    }
    return -1;
}

function processData(input) {
    const nums = input.trim().split(/\s+/).map(x => +x);
    const pairs = () => Array.from({ length: nums.shift() }, () => nums.splice(0, 2));
    let t = nums.shift();
    while (t--) {
        const l = pairs();
        const s = pairs();
        console.log(quickestWayUp(l, s));
    }
}

process.stdin.resume();
process.stdin.setEncoding("ascii");
let _input = "";
process.stdin.on("data", function (input) { _input += input; });
process.stdin.on("end", function () { processData(_input); });
