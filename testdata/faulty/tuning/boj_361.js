const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });

let lines = [];
let min = Infinity;
let ladder, snake;

function play(pos, turn) {
    if (turn >= min) return;
    let left = ladder.filter(v => v[0] > pos);
    if (left.length === 0) {
        min = Math.min(min, turn + Math.ceil((100 - pos) / 6));
        return;
    }
    let far = 0;
    for (var i = 1; i <= 6; i++) {
        let np = pos + i;
        if (np > 100) break;
        if (snake.some(v => v[0] === np)) continue;
        let l = left.find(v => v[0] === np);
        if (l) {
            play(l[1], turn + 1);
        } else {
            far = np;
        }
    }
    // console.log(pos, far, turn)
    if (far > 0) play(far, turn + 1);
}

rl.on("line", function (line) {
    if (line.trim() !== "") lines.push(line.trim().split(" ").map(x => +x));
}).on("close", function () {
    let n = lines[0][0];
    let m = lines[0][1];
    ladder = lines.slice(1, n + 1);
    snake = lines.slice(n + 1);
    play(1, 0);
    console.log(min);
    process.exit();
});
