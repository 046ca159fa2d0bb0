var snakesAndLadders = function(board) {
  let n = board.length
  let arr = []
  let leftToRight = true
  for (let i = n - 1; i >= 0; i--) {
    let row = board[i]
    if (!leftToRight) {
      row.slice().reverse();
    }
    arr = arr.concat(row)
    leftToRight = !leftToRight
  }
  // console.log(arr)
  if (arr.length <= 7) return 1

  let dp = Array(arr.length).fill(-1)
  dp[0] = 0
  let i = 0
  while (i < arr.length) {
    let back = i + 1
    if (dp[i] != -1) {
      for (let k = 1; k <= n; k++) {
        if (i + k >= arr.length) break
        let j = arr[i + k] == -1 ? i + k : arr[i + k] - 1
        if (dp[j] == -1 || dp[j] > dp[i] + 1) {
          dp[j] = dp[i] + 1
          if (j < back) back = j // snake, redo from there
        }
      }
    }
    i = back
  }
  return dp[arr.length - 1]
};
