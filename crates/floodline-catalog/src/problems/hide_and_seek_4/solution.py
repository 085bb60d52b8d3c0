from collections import deque

END = 100000

n, k = map(int, input().split())
parent = [-1] * (END + 1)
parent[n] = n
queue = deque([n])
while parent[k] == -1:
    now = queue.popleft()
    for to in (now - 1, now + 1, now * 2):
        if 0 <= to <= END and parent[to] == -1:
            # The parent is the mark, and all that the route needs.
            # 직전 위치가 곧 방문 표시이고, 경로도 이것만 있으면 됩니다.
            parent[to] = now
            queue.append(to)

# Back from K to N, and then turned round.
# K에서 N까지 되짚은 뒤 뒤집습니다.
route = [k]
while route[-1] != n:
    route.append(parent[route[-1]])
route.reverse()
print(len(route) - 1)
print(*route)
