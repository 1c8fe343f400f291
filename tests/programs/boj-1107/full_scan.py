# expect: AC
# Tries every channel from 0 to 1,000,000.
n = int(input())
m = int(input())
broken = input().split() if m else []

answer = abs(n - 100)
for channel in range(1000001):
    for ch in str(channel):
        if ch in broken:
            break
    else:
        answer = min(answer, len(str(channel)) + abs(channel - n))
print(answer)
