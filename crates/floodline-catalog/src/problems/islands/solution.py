from collections import deque


def sink(land: list[list[int]], r: int, c: int) -> None:
    land[r][c] = 0
    queue = deque([(r, c)])
    while queue:
        r, c = queue.popleft()
        # The 3 by 3 block: the eight neighbours, and the cell, which is sea now.
        # 3 × 3 범위: 이웃 여덟 칸과, 이미 바다가 된 자기 칸입니다.
        for nr in (r - 1, r, r + 1):
            for nc in (c - 1, c, c + 1):
                if 0 <= nr < len(land) and 0 <= nc < len(land[0]) and land[nr][nc] == 1:
                    land[nr][nc] = 0
                    queue.append((nr, nc))


while True:
    # The width comes first.
    # 너비가 먼저 나옵니다.
    w, h = map(int, input().split())
    if w == 0:
        break
    land = [list(map(int, input().split())) for _ in range(h)]
    islands = 0
    for r in range(h):
        for c in range(w):
            if land[r][c] == 1:
                islands += 1
                sink(land, r, c)
    print(islands)
