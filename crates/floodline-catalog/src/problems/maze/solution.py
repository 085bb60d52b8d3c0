from collections import deque

n, m = map(int, input().split())
maze = [input() for _ in range(n)]

# The cells on the way to each cell; 0 means not reached.
# 각 칸까지 지나는 칸 수. 0은 아직 닿지 않았다는 뜻입니다.
count = [[0] * m for _ in range(n)]
count[0][0] = 1
queue = deque([(0, 0)])
while queue:
    r, c = queue.popleft()
    for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if 0 <= nr < n and 0 <= nc < m and maze[nr][nc] == "1" and count[nr][nc] == 0:
            # Mark a cell as it enters the queue, so it enters once.
            # 큐에 넣을 때 표시해야 한 번만 들어갑니다.
            count[nr][nc] = count[r][c] + 1
            queue.append((nr, nc))
print(count[n - 1][m - 1])
