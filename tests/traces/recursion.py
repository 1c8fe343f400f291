from functools import lru_cache


@lru_cache(None)
def fib(n):
    print(f"n={n}")
    value = n if n < 2 else fib(n - 1) + fib(n - 2)
    print(f"value={value}")
    return value


result = fib(int(input().split()[0]))
print(f"result={result}")
