# expect: WA stale-state 11
# Remembers each answer under its two squares, and so gives it again on a board of another size.
from collections import deque

JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]


def fewest_jumps(size, start, target):
    distance = {start: 0}
    queue = deque([start])
    while target not in distance:
        r, c = queue.popleft()
        for dr, dc in JUMPS:
            square = (r + dr, c + dc)
            if 0 <= r + dr < size and 0 <= c + dc < size and square not in distance:
                distance[square] = distance[r, c] + 1
                queue.append(square)
    return distance[target]


known = {}
for _ in range(int(input())):
    size = int(input())
    start = tuple(map(int, input().split()))
    target = tuple(map(int, input().split()))
    if (start, target) not in known:
        known[start, target] = fewest_jumps(size, start, target)
    print(known[start, target])
