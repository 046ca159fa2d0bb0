const input = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);

function solution([n, m, ...rest]) {
    const link = Array.from({ length: 101 }, (_, i) => i);
    for (let i = 0; i < n + m; i++) link[rest[2 * i]] = rest[2 * i + 1];

    // left[i] : i번 칸에서 도착까지 남은 횟수
    const left = new Array(101).fill(Infinity);
    left[100] = 0;

    for (let round = 0; round <= m; round++) {
        for (let i = 99; i >= 1; i--) {
            const options = link.slice(i + 1, i + 7).map((p) => left[p] + 1);
            options.sort();
            left[i] = options[0];
        }
    }
    return left[1];
}

console.log(solution(input));
