from collections import deque

TILTS = [(-1, 0), (1, 0), (0, -1), (0, 1)]

n, m = map(int, input().split())
board = [input() for _ in range(n)]


def find(symbol: str) -> tuple[int, int]:
    return next((r, row.index(symbol)) for r, row in enumerate(board) if symbol in row)


def roll(cell: tuple[int, int], dr: int, dc: int) -> tuple[tuple[int, int], int]:
    (r, c), rolled = cell, 0
    while board[r][c] != "O" and board[r + dr][c + dc] != "#":
        r, c, rolled = r + dr, c + dc, rolled + 1
    return (r, c), rolled


def fewest_tilts() -> int:
    hole, start = find("O"), (find("R"), find("B"))
    # A state is the cells of both marbles.
    # 두 구슬의 위치를 묶은 것이 하나의 상태입니다.
    tilts = {start: 0}
    queue = deque([start])
    while queue and tilts[queue[0]] < 10:
        now = queue.popleft()
        for dr, dc in TILTS:
            (red, red_rolled), (blue, blue_rolled) = roll(now[0], dr, dc), roll(now[1], dr, dc)
            # Blue first: if both drop, that is no win.
            # 파란 구슬부터 봅니다. 둘 다 빠지면 실패입니다.
            if blue == hole:
                continue
            if red == hole:
                return tilts[now] + 1
            # The one that rolled farther was behind.
            # 더 많이 구른 쪽이 뒤에 있던 구슬입니다.
            if red == blue and red_rolled > blue_rolled:
                red = (red[0] - dr, red[1] - dc)
            elif red == blue:
                blue = (blue[0] - dr, blue[1] - dc)
            if (red, blue) not in tilts:
                tilts[red, blue] = tilts[now] + 1
                queue.append((red, blue))
    return -1


print(fewest_tilts())
