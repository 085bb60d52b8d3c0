"""The least value in each range."""

n, q = map(int, input().split())
levels = [list(map(int, input().split()))]
while 1 << len(levels) <= n:
    below, half = levels[-1], 1 << (len(levels) - 1)
    levels.append(list(map(min, below, below[half:])))
for _ in range(q):
    left, right = map(int, input().split())
    level = (right - left + 1).bit_length() - 1
    print(min(levels[level][left - 1], levels[level][right - (1 << level)]))
