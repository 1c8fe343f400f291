ways = [[0] * 3 for _ in range(2)]
ways[0][0] = 1
for r in range(2):
    for c in range(3):
        ways[r][c] += ((ways[r - 1][c] if r else 0)
                       + (ways[r][c - 1] if c else 0))
        print(f"ways={ways}")
