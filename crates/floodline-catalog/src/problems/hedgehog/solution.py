from collections import deque


def minutes_to_den() -> str:
    n, m = map(int, input().split())
    forest = [list(input()) for _ in range(n)]
    # The water goes in first, and so moves first in every minute.
    # 물을 먼저 넣으면 매분 물이 먼저 움직입니다.
    queue = deque((r, c, 0) for r in range(n) for c in range(m) if forest[r][c] == "*")
    queue.extend((r, c, 0) for r in range(n) for c in range(m) if forest[r][c] == "S")
    while queue:
        r, c, time = queue.popleft()
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < m:
                # Only the hedgehog may enter the den.
                # 굴에는 고슴도치만 들어갈 수 있습니다.
                if forest[r][c] == "S" and forest[nr][nc] == "D":
                    return str(time + 1)
                if forest[nr][nc] == ".":
                    forest[nr][nc] = forest[r][c]
                    queue.append((nr, nc, time + 1))
    return "KAKTUS"


print(minutes_to_den())
