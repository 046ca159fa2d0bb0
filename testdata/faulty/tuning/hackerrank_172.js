'use strict';

function explore(board, best, at) {
    for (let roll = 6; roll >= 1; roll--) {
        if (at + roll > 99) {
            continue;
        }
        const to = board[at + roll];
        if (best[to] <= best[at] + 1) {
            return;
        }
        best[to] = best[at] + 1;
        explore(board, best, to);
    }
}

function processData(input) {
    const nums = input.trim().split(/\s+/).map(Number);
    let p = 0;
    let tests = nums[p++];
    while (tests--) {
        const board = Array.from({ length: 100 }, (_, i) => i);
        for (let n = nums[p++]; n > 0; n--, p += 2) {
            board[nums[p] - 1] = nums[p + 1] - 1;
        }
        for (let m = nums[p++]; m > 0; m--, p += 2) {
            board[nums[p]] = nums[p + 1] - 1;
        }
        const best = board.map(() => Infinity);
        best[0] = 0;
        explore(board, best, 0);
        console.log(isFinite(best[99]) ? best[99] : -1);
    }
}

let _input = '';
process.stdin.resume();
process.stdin.setEncoding('ascii');
process.stdin.on('data', (chunk) => { _input += chunk; });
process.stdin.on('end', () => processData(_input));
