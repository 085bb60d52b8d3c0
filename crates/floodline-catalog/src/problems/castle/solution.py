from collections import deque

# West, north, east, south: the order of the bits 1, 2, 4, 8.
# 서, 북, 동, 남. 비트 1, 2, 4, 8과 같은 순서입니다.
STEPS = [(0, -1), (-1, 0), (0, 1), (1, 0)]

w, h = map(int, input().split())
walls = [list(map(int, input().split())) for _ in range(h)]
room = [[-1] * w for _ in range(h)]


def fill(r: int, c: int, number: int) -> int:
    room[r][c] = number
    queue = deque([(r, c)])
    size = 0
    while queue:
        r, c = queue.popleft()
        size += 1
        for d, (dr, dc) in enumerate(STEPS):
            # The outer wall keeps every step on the map.
            # 바깥 벽이 있어 지도 밖으로는 나가지 않습니다.
            if walls[r][c] & (1 << d) == 0 and room[r + dr][c + dc] == -1:
                room[r + dr][c + dc] = number
                queue.append((r + dr, c + dc))
    return size


sizes: list[int] = []
for r in range(h):
    for c in range(w):
        if room[r][c] == -1:
            sizes.append(fill(r, c, len(sizes)))

# Only a wall between two different rooms joins anything.
# 서로 다른 두 방 사이의 벽을 허물어야 방이 합쳐집니다.
joined = 0
for r in range(h):
    for c in range(w):
        for nr, nc in ((r + 1, c), (r, c + 1)):
            if nr < h and nc < w and room[nr][nc] != room[r][c]:
                joined = max(joined, sizes[room[r][c]] + sizes[room[nr][nc]])
print(len(sizes), max(sizes), joined, sep="\n")
