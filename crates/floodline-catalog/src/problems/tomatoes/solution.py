import sys
from collections import deque


def days_to_ripen() -> int:
    m, n = map(int, sys.stdin.readline().split())
    box = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]
    unripe = sum(row.count(0) for row in box)
    # Every ripe tomato starts in the queue, on day 0.
    # 익은 토마토를 모두 0일로 큐에 넣고 시작합니다.
    queue = deque((r, c, 0) for r in range(n) for c in range(m) if box[r][c] == 1)
    day = 0
    while queue:
        r, c, day = queue.popleft()
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < m and box[nr][nc] == 0:
                box[nr][nc] = 1
                unripe -= 1
                queue.append((nr, nc, day + 1))
    # The last to leave the queue was the last to ripen.
    # 큐에서 마지막으로 나온 토마토가 가장 늦게 익은 것입니다.
    return day if unripe == 0 else -1


print(days_to_ripen())
