n = int(input())
meetings = [tuple(map(int, input().split())) for _ in range(n)]
meetings.sort(key=lambda meeting: meeting[1])

count = free_from = 0
for start, end in meetings:
    if start >= free_from:
        count += 1
        free_from = end
print(count)
