import sys
from collections import deque

# input() is too slow for half a million lines.
# 50만 줄을 읽기에 input()은 너무 느립니다.
n, m = map(int, sys.stdin.readline().split())
neighbours: list[list[int]] = [[] for _ in range(n + 1)]
for _ in range(m):
    u, v = map(int, sys.stdin.readline().split())
    neighbours[u].append(v)
    neighbours[v].append(u)

visited = [False] * (n + 1)
components = 0
for first in range(1, n + 1):
    if visited[first]:
        continue
    # No earlier search came here, so this is a new component.
    # 앞선 탐색이 닿지 못했으므로 새로운 연결 요소입니다.
    components += 1
    visited[first] = True
    queue = deque([first])
    while queue:
        for to in neighbours[queue.popleft()]:
            if not visited[to]:
                visited[to] = True
                queue.append(to)
print(components)
