const readline = require('readline');
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });

let input = [];
rl.on('line', function (line) {
    input.push(line.trim().split(' ').map(el => parseInt(el)));
}).on('close', function () {
    const [N, M] = input[0];
    const ladders = input.slice(1, N);
    const snakes = input.slice(N + 1, N + M + 1);
    console.log(solution(ladders, snakes));
    process.exit();
});

function solution(ladders, snakes) {
    let answer = 0;
    const all = ladders.concat(snakes);
    const seen = { 1: true };
    const queue = [{ pos: 1, cnt: 0 }];
    while (queue.length > 0) {
        const { pos, cnt } = queue.pop();
        if (pos === 100) {
            answer = cnt;
            break;
        }
        for (let i = 1; i < 7; i++) {
            const hit = all.find(v => v[0] === pos + i);
            const next = hit ? hit[1] : pos + i;
            if (next > 100 || seen[next]) continue;
            seen[next] = true;
            queue.push({ pos: next, cnt: cnt + 1 });
        }
    }
    return answer;
}
