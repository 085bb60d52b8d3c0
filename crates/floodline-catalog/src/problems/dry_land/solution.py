from collections import deque

n = int(input())
heights = [list(map(int, input().split())) for _ in range(n)]


def regions(level: int) -> int:
    # A new table for each level: dry, and not yet visited.
    # 수위마다 새로 만드는 표: 잠기지 않았고 아직 방문하지 않은 칸입니다.
    left = [[height > level for height in row] for row in heights]
    count = 0
    for row in range(n):
        for column in range(n):
            if left[row][column]:
                count += 1
                left[row][column] = False
                queue = deque([(row, column)])
                while queue:
                    r, c = queue.popleft()
                    for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                        if 0 <= nr < n and 0 <= nc < n and left[nr][nc]:
                            left[nr][nc] = False
                            queue.append((nr, nc))
    return count


# Level 0 is no water at all.
# 수위 0은 아무 곳도 잠기지 않는 경우입니다.
highest = max(max(row) for row in heights)
print(max(regions(level) for level in range(0, highest)))
