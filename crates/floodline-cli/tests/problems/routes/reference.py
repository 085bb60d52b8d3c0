"""The cheapest route from 1 to N, on one-way roads that may repeat."""

n, m = map(int, input().split())
NEVER = 10**9
cost = [[NEVER] * (n + 1) for _ in range(n + 1)]
for _ in range(m):
    u, v, w = map(int, input().split())
    cost[u][v] = min(cost[u][v], w)

total = [NEVER] * (n + 1)
total[1], waiting = 0, set(range(1, n + 1))
while waiting:
    u = min(waiting, key=total.__getitem__)
    waiting.remove(u)
    for v in waiting:
        total[v] = min(total[v], total[u] + cost[u][v])
print(total[n] if total[n] < NEVER else -1)
