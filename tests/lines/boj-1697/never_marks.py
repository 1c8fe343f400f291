from collections import deque

n, k = map(int, input().split())
q = deque([(n, 0)])
while q:  # here: loop
    x, d = q.popleft()
    if x == k:
        print(d)
        break
    for y in (x - 1, x + 1, 2 * x):
        if 0 <= y <= 100000:
            q.append((y, d + 1))
