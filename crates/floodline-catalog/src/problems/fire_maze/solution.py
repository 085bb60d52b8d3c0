from collections import deque

INF = 10**9

n, m = map(int, input().split())
maze = [input() for _ in range(n)]


def spread(source: str, deadline: list[list[int]]) -> list[list[int]]:
    time = [[0 if cell == source else INF for cell in row] for row in maze]
    queue = deque((r, c) for r in range(n) for c in range(m) if maze[r][c] == source)
    while queue:
        r, c = queue.popleft()
        t = time[r][c] + 1
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < m and maze[nr][nc] != "#" and time[nr][nc] == INF:
                # Strictly earlier: the fire wins a tie.
                # 더 일찍 닿아야 합니다. 동시에 닿으면 불이 이깁니다.
                if t < deadline[nr][nc]:
                    time[nr][nc] = t
                    queue.append((nr, nc))
    return time


# Nothing holds the fire back. Its times are the person's deadlines.
# 불에는 기한이 없고, 불이 붙는 시각이 사람의 기한이 됩니다.
fire = spread("F", [[INF] * m] * n)
person = spread("J", fire)
border = person[0] + person[-1] + [row[0] for row in person] + [row[-1] for row in person]
print(min(border) + 1 if min(border) < INF else "IMPOSSIBLE")
