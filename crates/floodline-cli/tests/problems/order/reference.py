"""Any order of the tasks in which each a comes before its b, or -1."""

n, m = map(int, input().split())
after: list[list[int]] = [[] for _ in range(n + 1)]
waits = [0] * (n + 1)
for _ in range(m):
    a, b = map(int, input().split())
    after[a].append(b)
    waits[b] += 1

order = [task for task in range(1, n + 1) if waits[task] == 0]
for task in order:
    for later in after[task]:
        waits[later] -= 1
        if waits[later] == 0:
            order.append(later)
print(*order if len(order) == n else [-1])
