n, m = map(int, input().split())
height = [list(map(int, input().split())) for _ in range(n)]


def melt(ice: list[tuple[int, int]]) -> list[tuple[int, int]]:
    # Count first and lower afterwards: all cells melt at one moment.
    # 모든 칸이 동시에 녹으므로, 먼저 다 센 다음에 낮춥니다.
    shore = []
    for r, c in ice:
        around = (height[r - 1][c], height[r + 1][c], height[r][c - 1], height[r][c + 1])
        if 0 in around:
            shore.append((r, c, around.count(0)))
    for r, c, water in shore:
        height[r][c] = max(0, height[r][c] - water)
    return [(r, c) for r, c in ice if height[r][c] > 0]


def is_one_piece(ice: list[tuple[int, int]]) -> bool:
    visited = [[False] * m for _ in range(n)]
    r, c = ice[0]
    visited[r][c] = True
    # The list is the queue too: the loop reads on as it grows.
    # 이 리스트가 곧 큐입니다. 뒤에 추가한 것까지 반복문이 읽습니다.
    piece = [(r, c)]
    for r, c in piece:
        # The rim is water, so no step leaves the map.
        # 가장자리는 바다이므로 지도 밖으로 나가지 않습니다.
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if not visited[nr][nc] and height[nr][nc] > 0:
                visited[nr][nc] = True
                piece.append((nr, nc))
    return len(piece) == len(ice)


ice = [(r, c) for r in range(n) for c in range(m) if height[r][c] > 0]
years = 0
while ice and is_one_piece(ice):
    ice = melt(ice)
    years += 1
print(years if ice else 0)
