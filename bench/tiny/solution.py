input()
best = ending_here = -1000
for number in map(int, input().split()):
    ending_here = max(ending_here, 0) + number
    best = max(best, ending_here)
print(best)
