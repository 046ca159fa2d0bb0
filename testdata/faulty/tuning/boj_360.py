def solve():
    n, m = map(int, input().split())
    L = {}
    S = {}
    for _ in range(n):
        a, b = map(int, input().split())
        L[a] = b
    for _ in range(m):
        a, b = map(int, input().split())
        S[a] = b

    dp = [100] * 101
    dp[1] = 0
    # for i in range(2, 8):
    #     dp[i] = 1

    for t in range(2):
        for i in range(2, 101):
            prev = dp[max(1, i-6):i]
            dp[i] = min(dp[i], min(prev) + 1)
            if i in L.keys():
                dp[L[i]] = min(dp[L[i]], dp[i])
            if i in S.keys():
                dp[S[i]] = min(dp[S[i]], dp[i])

    return dp[-1]


if __name__ == "__main__":
    print(solve())
