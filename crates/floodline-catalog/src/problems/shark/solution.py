from collections import deque

n = int(input())
tank = [list(map(int, input().split())) for _ in range(n)]


def nearest_fish(row: int, column: int, size: int) -> list[tuple[int, int, int]]:
    visited = {(row, column)}
    queue = deque([(0, row, column)])
    edible = []
    while queue:
        distance, r, c = queue.popleft()
        if 0 < tank[r][c] < size:
            edible.append((distance, r, c))
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < n and tank[nr][nc] <= size and (nr, nc) not in visited:
                visited.add((nr, nc))
                queue.append((distance + 1, nr, nc))
    # The nearest first, then the topmost, then the leftmost.
    # 가까운 것, 위에 있는 것, 왼쪽에 있는 것 순서입니다.
    return sorted(edible)


row, column = next((r, c) for r in range(n) for c in range(n) if tank[r][c] == 9)
# The 9 is no fish.
# 9는 물고기가 아닙니다.
tank[row][column] = 0
size, eaten, seconds = 2, 0, 0
while fish := nearest_fish(row, column, size):
    distance, row, column = fish[0]
    tank[row][column] = 0
    seconds += distance
    eaten += 1
    if eaten == size:
        size, eaten = size + 1, 0
print(seconds)
