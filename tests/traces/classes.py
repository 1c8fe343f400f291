class Counter:
    def __init__(self):
        self.count = 0

    def __repr__(self):
        raise SystemExit("a tracer must not call this")

    def add(self, amount):
        self.count += amount
        print(f"self.count={self.count}")


counter = Counter()
for amount in (2, 3):
    counter.add(amount)
