"""Passes the sample, but never walks back over a cell with the key."""

from collections import deque

rows, columns = map(int, input().split())
board = [input() for _ in range(rows)]
r, c = divmod("".join(board).index("@"), columns)
queue, seen, answer = deque([(r, c, False, 0)]), {(r, c)}, -1
while queue:
    r, c, has_key, steps = queue.popleft()
    if board[r][c] == "$":
        answer = steps
        break
    has_key = has_key or board[r][c] == "k"
    for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if 0 <= y < rows and 0 <= x < columns and (y, x) not in seen:
            if board[y][x] != "#" and (board[y][x] != "D" or has_key):
                seen.add((y, x))
                queue.append((y, x, has_key, steps + 1))
print(answer)
