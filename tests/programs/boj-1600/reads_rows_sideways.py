# expect: RE|WA fields-swapped 9
# Takes the width for the number of lines, so it crashes on most boards that are not square.
from collections import deque

STEPS = [(0, 1, 0), (1, 0, 0), (0, -1, 0), (-1, 0, 0)]
STEPS += [(a, b, 1) for a in (-2, -1, 1, 2) for b in (-2, -1, 1, 2) if abs(a) != abs(b)]
k = int(input())
h, w = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(h)]
fewest_jumps = {(0, 0): 0}
queue = deque([(0, 0, 0, 0)])
answer = -1
while queue:
    r, c, used, moves = queue.popleft()
    if (r, c) == (h - 1, w - 1):
        answer = moves
        break
    for dr, dc, jump in STEPS:
        y, x, now = r + dr, c + dc, used + jump
        if 0 <= y < h and 0 <= x < w and board[y][x] == 0 and now < fewest_jumps.get((y, x), k + 1):
            fewest_jumps[y, x] = now
            queue.append((y, x, now, moves + 1))
print(answer)
