from collections import deque

n, m = map(int, input().split())
height = [list(map(int, input().split())) for _ in range(n)]


def melt(ice: list[tuple[int, int]]) -> list[tuple[int, int]]:
    # Count first and lower afterwards: all cells melt at one moment.
    # 모든 칸이 동시에 녹으므로, 먼저 다 센 다음에 낮춥니다.
    water = [
        (height[r - 1][c], height[r + 1][c], height[r][c - 1], height[r][c + 1]).count(0)
        for r, c in ice
    ]
    for i, (r, c) in enumerate(ice):
        height[r][c] = max(0, height[r][c] - water[i])
    return [(r, c) for r, c in ice if height[r][c] > 0]


def is_one_piece(ice: list[tuple[int, int]]) -> bool:
    visited = {ice[0]}
    queue = deque([ice[0]])
    while queue:
        r, c = queue.popleft()
        # The rim is water, so no step leaves the map.
        # 가장자리는 바다이므로 지도 밖으로 나가지 않습니다.
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if height[nr][nc] > 0 and (nr, nc) not in visited:
                visited.add((nr, nc))
                queue.append((nr, nc))
    return len(visited) == len(ice)


ice = [(r, c) for r in range(n) for c in range(m) if height[r][c] > 0]
years = 0
while ice and is_one_piece(ice):
    ice = melt(ice)
    years += 1
print(years if ice else 0)
