from collections import deque

n = int(input())
neighbours: list[list[int]] = [[] for _ in range(n + 1)]
for _ in range(int(input())):
    u, v = map(int, input().split())
    # A cable leads both ways.
    # 연결은 양방향입니다.
    neighbours[u].append(v)
    neighbours[v].append(u)

visited = [False] * (n + 1)
visited[1] = True
queue = deque([1])
infected = 0
while queue:
    now = queue.popleft()
    for to in neighbours[now]:
        if not visited[to]:
            # Mark it as it enters the queue, so it enters once.
            # 큐에 넣을 때 표시해야 한 번만 들어갑니다.
            visited[to] = True
            infected += 1
            queue.append(to)
print(infected)
