import sys
from collections import deque

STEPS = [(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1)]


def days_to_ripen() -> int:
    m, n, h = map(int, sys.stdin.readline().split())
    # box[layer][row][column], which is the order of the input.
    # 입력 순서대로 box[층][행][열]입니다.
    box = [[list(map(int, sys.stdin.readline().split())) for _ in range(n)] for _ in range(h)]
    queue = deque(
        (z, r, c, 0) for z in range(h) for r in range(n) for c in range(m) if box[z][r][c] == 1
    )
    day = 0
    while queue:
        z, r, c, day = queue.popleft()
        for dz, dr, dc in STEPS:
            nz, nr, nc = z + dz, r + dr, c + dc
            # Each index has a bound of its own.
            # 인덱스마다 자기 범위와 비교합니다.
            if 0 <= nz < h and 0 <= nr < n and 0 <= nc < m and box[nz][nr][nc] == 0:
                box[nz][nr][nc] = 1
                queue.append((nz, nr, nc, day + 1))
    return -1 if any(0 in row for layer in box for row in layer) else day


print(days_to_ripen())
