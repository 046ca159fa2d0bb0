let input = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
let [n, m] = input.shift().split(' ').map(Number);

let move = {};
for (let i = 0; i < n + m; i++) {
    let [from, to] = input[i].trim().split(' ');
    move[from] = to;
}

let visited = new Array(101).fill(false);
let queue = [[1, 0]];
let answer = 0;
visited[1] = true;

while (queue.length) {
    let [cur, count] = queue.shift();
    if (cur == 100) {
        answer = count;
        break;
    }
    for (let dice = 1; dice <= 6; dice++) {
        let next = cur + dice;
        if (next > 100) continue;
        if (move[next]) next = move[next]; // 사다리 or 뱀
        if (!visited[next]) {
            visited[next] = true;
            queue.push([next, count + 1]);
        }
    }
}
console.log(answer);
