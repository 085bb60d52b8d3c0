import sys
from collections import deque

# A path of 1000 vertices is deeper than the default limit.
# 정점 1000개가 한 줄로 이어지면 기본 한도를 넘습니다.
sys.setrecursionlimit(10000)

n, m, start = map(int, sys.stdin.readline().split())
neighbours: list[list[int]] = [[] for _ in range(n + 1)]
for _ in range(m):
    u, v = map(int, sys.stdin.readline().split())
    neighbours[u].append(v)
    neighbours[v].append(u)
for others in neighbours:
    others.sort()


def depth_first(now: int, visited: list[bool], order: list[int]) -> list[int]:
    visited[now] = True
    order.append(now)
    for to in neighbours[now]:
        # Test at its turn: a deeper call may have been there since.
        # 자기 차례에 검사합니다. 그사이 더 깊은 호출이 다녀갔을 수 있습니다.
        if not visited[to]:
            depth_first(to, visited, order)
    return order


def breadth_first(visited: list[bool]) -> list[int]:
    visited[start] = True
    queue = deque([start])
    order = []
    while queue:
        now = queue.popleft()
        order.append(now)
        for to in neighbours[now]:
            if not visited[to]:
                visited[to] = True
                queue.append(to)
    return order


# Each walk has marks of its own.
# 방문 표시는 탐색마다 따로 둡니다.
print(*depth_first(start, [False] * (n + 1), []))
print(*breadth_first([False] * (n + 1)))
