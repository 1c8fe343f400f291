def solution(n, lost, reserve):
    spare = sorted(set(reserve))
    without = 0
    for student in sorted(lost):
        if student - 1 in spare:
            spare.remove(student - 1)
        elif student in spare:
            spare.remove(student)
        elif student + 1 in spare:
            spare.remove(student + 1)
        else:
            without += 1
    return n - without


print(solution(5, [2, 4], [1, 3, 5]))
