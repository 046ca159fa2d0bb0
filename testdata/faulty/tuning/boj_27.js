const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });

let lines = [];
rl.on("line", (line) => {
    lines.push(line.trim());
}).on("close", () => {
    const [n, m] = lines.shift().split(" ").map((v) => +v);
    let obj = {};
    for (let i = 0; i < n + m; i++) {
        let [x, y] = lines[i].split(" ");
        obj[x] = y;
    }

    let check = new Array(101).fill(0);
    let queue = [{ pos: 1, cnt: 0 }];
    let head = 0;
    check[1] = 1;
    while (head < queue.length) {
        let { pos, cnt } = queue[head++];
        if (pos == 100) {
            console.log(cnt);
            break;
        }
        for (let i = 1; i <= 6; i++) {
            let np = pos + i;
            if (np > 100) continue;
            if (obj[np]) np = obj[np];
            if (check[np]) continue;
            check[np] = 1;
            queue.push({ pos: np, cnt: cnt + 1 });
        }
    }
    process.exit();
});
