from collections import deque

JUMPS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]


def fewest_moves() -> int:
    side = int(input())
    r, c = map(int, input().split())
    goal_r, goal_c = map(int, input().split())
    # A new table for each case; -1 means not reached.
    # 케이스마다 표를 새로 만듭니다. -1은 아직 닿지 않았다는 뜻입니다.
    moves = [[-1] * side for _ in range(side)]
    moves[r][c] = 0
    queue = deque([(r, c)])
    while moves[goal_r][goal_c] == -1:
        r, c = queue.popleft()
        # The neighbours are the eight squares that a knight can jump to.
        # 나이트가 뛸 수 있는 여덟 칸이 이웃입니다.
        for dr, dc in JUMPS:
            nr, nc = r + dr, c + dc
            if 0 <= nr < side and 0 <= nc < side and moves[nr][nc] == -1:
                moves[nr][nc] = moves[r][c] + 1
                queue.append((nr, nc))
    return moves[goal_r][goal_c]


for _ in range(int(input())):
    print(fewest_moves())
