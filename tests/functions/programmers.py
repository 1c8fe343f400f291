calls = 0


def solution(n, big, x, flag, s, A, words, grid):
    global calls
    calls += 1
    print("debugging", n)
    total = n * calls + big + round(x * 100) + flag + sum(A)
    total += sum(i * value for i, row in enumerate(grid) for value in row)
    return s + "".join(words) + str(total)


result = solution(1, 2, 0.5, True, "a", [1], ["b"], [[1]])
print(result)
