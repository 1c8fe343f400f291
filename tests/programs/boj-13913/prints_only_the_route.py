# expect: WA missing-output 2
# Prints the route but not its time, and picks another best route than the solver does.
from collections import deque

n, k = map(int, input().split())
before: dict[int, int] = {n: -1}
queue = deque([n])
while k not in before:
    x = queue.popleft()
    for y in (2 * x, x + 1, x - 1):
        if 0 <= y <= 100000 and y not in before:
            before[y] = x
            queue.append(y)
route = [k]
while route[-1] != n:
    route.append(before[route[-1]])
print(*reversed(route))
