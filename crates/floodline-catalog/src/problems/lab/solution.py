from collections import deque
from itertools import combinations

INF = 10**9

n, m = map(int, input().split())
lab = [list(map(int, input().split())) for _ in range(n)]
viruses = [(r, c) for r in range(n) for c in range(n) if lab[r][c] == 2]
empty = sum(row.count(0) for row in lab)


def seconds(chosen: tuple[tuple[int, int], ...]) -> int:
    time = [[-1] * n for _ in range(n)]
    for r, c in chosen:
        time[r][c] = 0
    queue = deque(chosen)
    infected, last = 0, 0
    while queue:
        r, c = queue.popleft()
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            # The spread enters all but walls, dormant viruses too.
            # 벽만 아니면 비활성 바이러스가 있는 칸에도 들어갑니다.
            if 0 <= nr < n and 0 <= nc < n and lab[nr][nc] != 1 and time[nr][nc] == -1:
                time[nr][nc] = time[r][c] + 1
                queue.append((nr, nc))
                # But only empty cells count for the answer.
                # 하지만 답은 빈칸으로만 정합니다.
                if lab[nr][nc] == 0:
                    infected, last = infected + 1, time[nr][nc]
    return last if infected == empty else INF


best = min(seconds(chosen) for chosen in combinations(viruses, m))
print(best if best < INF else -1)
