import heapq

heap, seen, depth = [], set(), {}
for x in (5, 1, 3):
    heapq.heappush(heap, (x, -x))
    seen.add(x)
    depth[x] = [x] * 2
    print(f"heap={heap}")
    print(f"seen={seen}")
    print(f"depth={depth}")
