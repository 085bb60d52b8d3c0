import sys
from collections import deque


def clear(field: list[list[bool]], x: int, y: int) -> None:
    field[y][x] = False
    queue = deque([(x, y)])
    while queue:
        x, y = queue.popleft()
        for nx, ny in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            if 0 <= ny < len(field) and 0 <= nx < len(field[0]) and field[ny][nx]:
                field[ny][nx] = False
                queue.append((nx, ny))


for _ in range(int(sys.stdin.readline())):
    m, n, k = map(int, sys.stdin.readline().split())
    # A new field for each case. X is the column, and Y the row.
    # 케이스마다 밭을 새로 만듭니다. X가 열, Y가 행입니다.
    field = [[False] * m for _ in range(n)]
    for _ in range(k):
        x, y = map(int, sys.stdin.readline().split())
        field[y][x] = True
    worms = 0
    for y in range(n):
        for x in range(m):
            if field[y][x]:
                # One worm, and its whole patch is unmarked.
                # 지렁이 한 마리를 세고, 그 덩어리의 표시를 모두 지웁니다.
                worms += 1
                clear(field, x, y)
    print(worms)
