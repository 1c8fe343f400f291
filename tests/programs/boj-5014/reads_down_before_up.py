# expect: WA fields-swapped 5
# Reads D before U. That behaves as a search from the target does, so the source decides the name.
from collections import deque

f, s, g, d, u = map(int, input().split())
presses = {s: 0}
queue = deque([s])
while queue and g not in presses:
    x = queue.popleft()
    for y in (x + u, x - d):
        if 1 <= y <= f and y not in presses:
            presses[y] = presses[x] + 1
            queue.append(y)
print(presses.get(g, "use the stairs"))
