from collections import deque
n, k = map(int, input().split())
q = deque([(n, 0)])
seen = [n]
while q:
    x, d = q.popleft()
    if x == k:
        print(d)
        break
    for y in (x - 1, x + 1, 2 * x):
        if 0 <= y <= 100000 and y not in seen:  # here: loop
            seen.append(y)
            q.append((y, d + 1))
