"""The number of pairs of a permutation that are out of order."""

n, total = int(input()), 0
counts = [0] * (n + 1)
for value in reversed(list(map(int, input().split()))):
    at = value
    while at > 0:
        total, at = total + counts[at], at & (at - 1)
    while value <= n:
        counts[value] += 1
        value += value & -value
print(total)
