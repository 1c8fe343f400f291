# expect: AC
# Walks back from B.
a, b = map(int, input().split())
count = 1
while b > a:
    if b % 10 == 1:
        b //= 10
    elif b % 2 == 0:
        b //= 2
    else:
        break
    count += 1
print(count if a == b else -1)
