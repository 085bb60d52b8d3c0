from collections import deque

n = int(input())
town = [list(map(int, input())) for _ in range(n)]


def houses_from(r: int, c: int) -> int:
    # A house is erased as it enters the queue, the first one too.
    # 첫 집을 포함해, 큐에 넣는 집은 지도에서 지웁니다.
    town[r][c] = 0
    queue = deque([(r, c)])
    houses = 0
    while queue:
        r, c = queue.popleft()
        houses += 1
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < n and town[nr][nc] == 1:
                town[nr][nc] = 0
                queue.append((nr, nc))
    return houses


# A house that is still there starts a new estate.
# 아직 남아 있는 집은 새 단지의 첫 집입니다.
sizes = [houses_from(r, c) for r in range(n) for c in range(n) if town[r][c] == 1]
sizes.sort()
print(len(sizes))
for size in sizes:
    print(size)
