# expect: AC
# Keeps a prefix of N, changes one digit and fills the rest with one working digit.
n, m, *broken = map(int, open(0).read().split())
keys = [str(d) for d in range(10) if d not in broken]
s = str(n)

best = abs(n - 100)
for size in range(1, len(s) + 2):
    for keep in range(min(size, len(s) + 1)):
        if any(c not in keys for c in s[:keep]):
            break
        for first in keys:
            for fill in keys:
                channel = int(s[:keep] + first + fill * (size - keep - 1))
                best = min(best, len(str(channel)) + abs(channel - n))
print(best)
