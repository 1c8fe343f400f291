a, b = map(int, input().split())
total = 0
for i in range(a):
    total += i * b
    print(f"total={total}")
while b > 1:
    b //= 2
    if b % 2:
        continue
    print(f"b={b}")
for k in range(3): total -= k
print(f"total={total}")
