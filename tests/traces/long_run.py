total = 0
for i in range(100000):
    total += i
print(f"total={total}")
ratio = total / 7
print(f"ratio={ratio}")
