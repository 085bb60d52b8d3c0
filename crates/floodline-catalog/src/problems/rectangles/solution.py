from collections import deque

m, n, k = map(int, input().split())
covered = [[False] * n for _ in range(m)]
for _ in range(k):
    x1, y1, x2, y2 = map(int, input().split())
    # The corners are lines of the grid, so x2 and y2 are left out.
    # 꼭짓점은 칸이 아니라 눈금이므로 x2와 y2는 포함하지 않습니다.
    for y in range(y1, y2):
        for x in range(x1, x2):
            covered[y][x] = True


def area_from(x: int, y: int) -> int:
    covered[y][x] = True
    queue = deque([(x, y)])
    area = 0
    while queue:
        x, y = queue.popleft()
        area += 1
        for nx, ny in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            # x goes with the width N, and y with the height M.
            # x는 가로 N과, y는 세로 M과 짝입니다.
            if 0 <= nx < n and 0 <= ny < m and not covered[ny][nx]:
                covered[ny][nx] = True
                queue.append((nx, ny))
    return area


areas = [area_from(x, y) for y in range(m) for x in range(n) if not covered[y][x]]
areas.sort()
print(len(areas))
print(*areas)
