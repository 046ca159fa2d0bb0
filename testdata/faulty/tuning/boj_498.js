const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });

let lines = [];
rl.on("line", (line) => {
  lines.push(line.trim());
}).on("close", () => {
  let obj = {};
  for (let i = 1; i < lines.length; i++) {
    let [from, to] = lines[i].split(" ");
    obj[from] = to;
  }

  let arr = new Array(101).fill(-1);
  let q = [0];
  let idx = 0;
  arr[0] = 0;

  while (idx < q.length) {
    let cur = q[idx++];
    for (let i = 1; i <= 6; i++) {
      let next = cur + i;
      if (next > 100) break;
      if (obj[next]) next = obj[next];
      if (arr[next] === -1) {
        arr[next] = arr[cur] + 1;
        q.push(next);
      }
    }
  }
  console.log(arr[100]);
  process.exit();
});
