import sys
from collections import deque


def escape() -> str:
    w, h = map(int, sys.stdin.readline().split())
    board = [list(sys.stdin.readline().rstrip()) for _ in range(h)]
    # The fires go in before the person, and so move first in every second.
    # 불을 사람보다 먼저 넣으면 매초 불이 먼저 움직입니다.
    queue = deque((r, c, 0) for r in range(h) for c in range(w) if board[r][c] == "*")
    queue.extend((r, c, 0) for r in range(h) for c in range(w) if board[r][c] == "@")
    while queue:
        r, c, time = queue.popleft()
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if not (0 <= nr < h and 0 <= nc < w):
                if board[r][c] == "@":
                    return str(time + 1)
            elif board[nr][nc] == ".":
                # A cell belongs to whoever is there first.
                # 칸은 먼저 닿은 쪽이 차지합니다.
                board[nr][nc] = board[r][c]
                queue.append((nr, nc, time + 1))
    return "IMPOSSIBLE"


for _ in range(int(sys.stdin.readline())):
    print(escape())
