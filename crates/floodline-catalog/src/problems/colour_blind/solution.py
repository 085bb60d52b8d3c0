from collections import deque

n = int(input())
rows = [input() for _ in range(n)]


def regions(picture: list[str]) -> int:
    visited = [[False] * n for _ in range(n)]
    count = 0
    for row in range(n):
        for column in range(n):
            if visited[row][column]:
                continue
            count += 1
            visited[row][column] = True
            queue = deque([(row, column)])
            while queue:
                r, c = queue.popleft()
                for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    if 0 <= nr < n and 0 <= nc < n and not visited[nr][nc]:
                        # A step needs the same colour on both sides.
                        # 두 칸의 색이 같아야 건너갈 수 있습니다.
                        if picture[nr][nc] == picture[r][c]:
                            visited[nr][nc] = True
                            queue.append((nr, nc))
    return count


# Change the picture, and not the search.
# 탐색은 그대로 두고 그림을 바꿉니다.
print(regions(rows), regions([row.replace("G", "R") for row in rows]))
