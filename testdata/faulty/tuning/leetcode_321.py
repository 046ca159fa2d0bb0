class Solution:
    def snakesAndLadders(self, A: List[List[int]]) -> int:
        # same idea as 45. Jump Game II
        nums = [x for i, r in enumerate(A[::-1]) for x in r[::(-1) ** i]]
        nums = [i if x < 0 else x - 1 for i, x in enumerate(nums)]
        far = jumps = 0
        while far < len(nums) - 1:
            reach = max(nums[:far + 7])
            if reach <= far: return -1
            far, jumps = reach, jumps + 1
        return jumps
