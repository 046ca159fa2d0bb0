const tok = require('fs').readFileSync(0, 'utf8').split(/\s+/).filter(s => s).map(Number);
var at = 0;
var parent, state, jump;

function readPairs() {
    var k = tok[at++];
    while (k > 0) {
        jump[tok[at]] = tok[at + 1];
        at += 2;
        k--;
    }
}

function search() {
    var q = [1], u, v, d;
    state[1] = 1;
    while (q.length) {
        u = q.shift();
        state[u] = 2;
        if (u === 100) return true;
        for (d = 1; d <= 6; d++) {
            v = u + d;
            if (v > 100) continue;
            if (jump[v]) v = jump[v];
            if (state[v] === 2) continue;
            parent[v] = u;
            if (state[v] === 0) { // don't add twice
                state[v] = 1;
                q.push(v);
            }
        }
    }
    return false;
}

var t = tok[at++];
while (t--) {
    parent = new Array(101).fill(0);
    state = new Array(101).fill(0);
    jump = new Array(101).fill(0);
    readPairs();
    readPairs();
    if (search() === false || parent[100] === 0) {
        console.log(-1);
        continue;
    }
    // count by walking back
    var rolls = 0, p = 100;
    while (p !== 1 && rolls < 100) {
        p = parent[p];
        rolls++;
    }
    console.log(String(rolls));
}
