import sys
from collections import deque

STEPS = [(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1)]

# Reading by words skips the blank lines.
# 단어 단위로 읽으면 빈 줄은 저절로 건너뜁니다.
words = iter(sys.stdin.read().split())


def escape(levels: int, rows: int, columns: int) -> str:
    building = [[list(next(words)) for _ in range(rows)] for _ in range(levels)]
    queue = deque(
        (z, r, c, 0)
        for z in range(levels)
        for r in range(rows)
        for c in range(columns)
        if building[z][r][c] == "S"
    )
    while queue:
        z, r, c, time = queue.popleft()
        for dz, dr, dc in STEPS:
            nz, nr, nc = z + dz, r + dr, c + dc
            if 0 <= nz < levels and 0 <= nr < rows and 0 <= nc < columns:
                if building[nz][nr][nc] == "E":
                    return f"Escaped in {time + 1} minute(s)."
                if building[nz][nr][nc] == ".":
                    # A visited cell is as good as solid.
                    # 방문한 칸은 막힌 칸이나 마찬가지입니다.
                    building[nz][nr][nc] = "#"
                    queue.append((nz, nr, nc, time + 1))
    return "Trapped!"


while True:
    levels, rows, columns = (int(next(words)) for _ in range(3))
    if levels == 0:
        break
    print(escape(levels, rows, columns))
