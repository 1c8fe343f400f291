k = 0
for i in range(3): print(f"i={i}")
while k < 3: k += 1; print(f"k={k}")
