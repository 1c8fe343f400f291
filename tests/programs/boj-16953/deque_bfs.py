# expect: AC
# Searches forwards with a deque.
import sys
from collections import deque

A, B = map(int, sys.stdin.readline().split())
queue = deque([(A, 1)])
while queue:
    now, cnt = queue.popleft()
    if now == B:
        print(cnt)
        break
    for nxt in (now * 2, int(str(now) + "1")):
        if nxt <= B:
            queue.append((nxt, cnt + 1))
else:
    print(-1)
