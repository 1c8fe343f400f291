def solution(A):
    answer = []
    for x in sorted(A):
        answer.append(x * len(answer))
    return answer
