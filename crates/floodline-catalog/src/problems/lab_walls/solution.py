from collections import deque
from itertools import combinations

n, m = map(int, input().split())
lab = [list(map(int, input().split())) for _ in range(n)]
empty = [(r, c) for r in range(n) for c in range(m) if lab[r][c] == 0]
viruses = [(r, c) for r in range(n) for c in range(m) if lab[r][c] == 2]


def clean_cells(walls: tuple[tuple[int, int], ...]) -> int:
    # Copy each row, or the next choice would meet this one's spread.
    # 행마다 복사해야 이번에 퍼진 것이 다음 조합에 남지 않습니다.
    trial = [row[:] for row in lab]
    for r, c in walls:
        trial[r][c] = 1
    queue = deque(viruses)
    while queue:
        r, c = queue.popleft()
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < m and trial[nr][nc] == 0:
                trial[nr][nc] = 2
                queue.append((nr, nc))
    return sum(row.count(0) for row in trial)


# Every three empty cells, each set once.
# 빈칸 세 개를 고르는 모든 조합을 한 번씩 해 봅니다.
print(max(clean_cells(walls) for walls in combinations(empty, 3)))
