from collections import deque

n, m = map(int, input().split())
sheet = [list(map(int, input().split())) for _ in range(n)]


def area_from(r: int, c: int) -> int:
    # A cell is erased as it enters the queue, the first one too.
    # 첫 칸을 포함해, 큐에 넣는 칸은 도화지에서 지웁니다.
    sheet[r][c] = 0
    queue = deque([(r, c)])
    area = 0
    while queue:
        r, c = queue.popleft()
        area += 1
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < m and sheet[nr][nc] == 1:
                sheet[nr][nc] = 0
                queue.append((nr, nc))
    return area


areas = [area_from(r, c) for r in range(n) for c in range(m) if sheet[r][c] == 1]
print(len(areas))
# There may be no painting at all.
# 그림이 하나도 없을 수 있습니다.
print(max(areas, default=0))
