# expect: AC
# Memoised recursion that subtracts down to a multiple of 2 or 3 and divides.
memo = {1: 0, 2: 1, 3: 1}


def solve(n):
    if n not in memo:
        memo[n] = 1 + min(solve(n // 2) + n % 2, solve(n // 3) + n % 3)
    return memo[n]


print(solve(int(input())))
