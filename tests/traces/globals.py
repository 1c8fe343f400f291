count = 0


def outer(step):
    total = 0

    def add():
        global count
        nonlocal total
        count += 1
        total += step
        print(f"count={count}")
        print(f"total={total}")

    add()
    add()


outer(3)
outer(4)
