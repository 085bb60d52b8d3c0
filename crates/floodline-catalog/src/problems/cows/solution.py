import sys
from collections import deque

STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]

n, k, roads = map(int, sys.stdin.readline().split())
barred = [[[False] * 4 for _ in range(n + 1)] for _ in range(n + 1)]
for _ in range(roads):
    r, c, nr, nc = map(int, sys.stdin.readline().split())
    # A road bars the step from both of its fields.
    # 길은 양쪽 목초지 어디에서도 건널 수 없습니다.
    barred[r][c][STEPS.index((nr - r, nc - c))] = True
    barred[nr][nc][STEPS.index((r - nr, c - nc))] = True
cows = [list(map(int, sys.stdin.readline().split())) for _ in range(k)]


def reach(r: int, c: int) -> list[list[bool]]:
    visited = [[False] * (n + 1) for _ in range(n + 1)]
    visited[r][c] = True
    queue = deque([(r, c)])
    while queue:
        r, c = queue.popleft()
        for d, (dr, dc) in enumerate(STEPS):
            nr, nc = r + dr, c + dc
            # The test is on the step, and not on the field.
            # 칸이 아니라 걸음이 막혔는지 검사합니다.
            if 1 <= nr <= n and 1 <= nc <= n and not barred[r][c][d] and not visited[nr][nc]:
                visited[nr][nc] = True
                queue.append((nr, nc))
    return visited


pairs = 0
for i in range(k):
    visited = reach(cows[i][0], cows[i][1])
    # Only the later cows, so that each pair counts once.
    # 뒤 번호의 소만 봐야 한 쌍을 한 번씩 셉니다.
    for r, c in cows[i + 1 :]:
        if not visited[r][c]:
            pairs += 1
print(pairs)
