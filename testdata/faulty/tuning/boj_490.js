let input = require("fs").readFileSync(0, "utf8").trim().split("\n");
let nm = input.shift().split(" ");
let total = Number(nm[0]) + Number(nm[1]);

let obj = {};
for (let i = 0; i < total; i++) {
    let tmp = input[i].trim().split(" ");
    obj[tmp[0]] = tmp[1];
}

function solution() {
    let answer = 0;
    let visit = new Array(101).fill(0);
    let queue = [[1, 0]];
    visit[1] = 1;

    while (queue.length) {
        let [pos, cnt] = queue.shift();
        if (pos == 100) {
            answer = cnt;
            break;
        }
        for (let d = 1; d <= 6; d++) {
            let next = pos + d;
            if (next > 100) continue;
            if (obj[next]) next = obj[next]; // 이동
            if (visit[next]) continue;
            visit[next] = 1;
            queue.push([next, cnt + 1]);
        }
    }
    return answer;
}

console.log(solution());
