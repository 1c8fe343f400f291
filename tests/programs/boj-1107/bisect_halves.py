# expect: AC
# Lists the typeable channels as two three-digit halves and bisects the lower half.
import sys
from bisect import bisect_left

input = sys.stdin.readline
N = int(input())
M = int(input())
bad = set(input().split())

plain = [i for i in range(1000) if not bad & set(str(i))]
padded = [i for i in range(1000) if not bad & set("%03d" % i)]
channels = plain[:]
for high in plain:
    if high > 0:
        at = bisect_left(padded, N - high * 1000)
        channels += [high * 1000 + low for low in padded[max(at - 1, 0):at + 1]]

print(min([abs(N - 100)] + [len(str(c)) + abs(N - c) for c in channels]))
