n = int(input())
prices = list(map(int, input().split()))
rise = prices[1] - prices[0]
for day in range(2, n):
    rise = max(rise, prices[day] - prices[day - 1])
print(max(rise, 0))
