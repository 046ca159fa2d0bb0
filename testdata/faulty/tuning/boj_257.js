const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });

let input = [];
rl.on("line", function (line) {
    input.push(line.split(" ").map((el) => parseInt(el)));
}).on("close", function () {
    console.log(solution(input));
    process.exit();
});

function solution(input) {
    let [N, M] = input.shift();
    let board = Array.from({ length: 101 }, (_, i) => i);
    for (let i = 0; i < N + M; i++) {
        board[input[i][0]] = input[i][1];
    }

    let count = new Array(101).fill(-1);
    let queue = [1];
    count[1] = 0;

    while (queue.length) {
        let cur = queue.pop();
        for (let i = 1; i <= 6; i++) {
            if (cur + i > 100) break;
            let next = board[cur + i];
            if (count[next] === -1) {
                count[next] = count[cur] + 1;
                queue.push(next);
            }
        }
    }
    return count[100];
}
