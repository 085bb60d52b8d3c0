from collections import deque
from itertools import combinations

INF = 10**9

n, m = map(int, input().split())
lab = [list(map(int, input().split())) for _ in range(n)]
places = [(r, c) for r in range(n) for c in range(n) if lab[r][c] == 2]


def seconds(chosen: tuple[tuple[int, int], ...]) -> int:
    # A wall counts as reached at 0. A place not chosen is an empty cell.
    # 벽은 0초에 닿은 것으로 칩니다. 고르지 않은 자리는 빈칸입니다.
    time = [[0 if cell == 1 else INF for cell in row] for row in lab]
    for r, c in chosen:
        time[r][c] = 0
    queue = deque(chosen)
    while queue:
        r, c = queue.popleft()
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < n and time[nr][nc] == INF:
                time[nr][nc] = time[r][c] + 1
                queue.append((nr, nc))
    # A cell that was missed makes this INF.
    # 닿지 못한 칸이 있으면 INF가 됩니다.
    return max(max(row) for row in time)


best = min(seconds(chosen) for chosen in combinations(places, m))
print(best if best < INF else -1)
