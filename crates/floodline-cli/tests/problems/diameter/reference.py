"""The longest path in a weighted tree."""

n = int(input())
edges: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    u, v, w = map(int, input().split())
    edges[u].append((v, w))
    edges[v].append((u, w))


def farthest(start: int) -> tuple[int, int]:
    best, stack = (0, start), [(start, 0, 0)]
    while stack:
        vertex, parent, length = stack.pop()
        best = max(best, (length, vertex))
        stack += [(to, vertex, length + w) for to, w in edges[vertex] if to != parent]
    return best


print(farthest(farthest(1)[1])[0])
