from collections import deque


def shortest() -> int:
    n, m = map(int, input().split())
    maze = [list(map(int, input())) for _ in range(n)]
    # count[walls broken][row][column]; 0 means not reached.
    # count[부순 벽의 수][행][열]. 0은 아직 닿지 않았다는 뜻입니다.
    count = [[[0] * m for _ in range(n)] for _ in range(2)]
    count[0][0][0] = 1
    queue = deque([(0, 0, 0)])
    while queue:
        broken, r, c = queue.popleft()
        if r == n - 1 and c == m - 1:
            return count[broken][r][c]
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < m:
                # A step into a wall leads to the next layer.
                # 벽으로 들어가면 다음 층이 됩니다.
                walls = broken + maze[nr][nc]
                if walls < 2 and count[walls][nr][nc] == 0:
                    count[walls][nr][nc] = count[broken][r][c] + 1
                    queue.append((walls, nr, nc))
    return -1


print(shortest())
