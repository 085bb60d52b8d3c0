from collections import deque

# Down, right, and the jumps that the move uses.
# 아래로, 오른쪽으로, 그리고 그 이동이 쓰는 점프 수입니다.
MOVES = [(-1, 0, 0), (1, 0, 0), (0, -1, 0), (0, 1, 0)]
MOVES += [(dr, dc, 1) for dr in (-2, -1, 1, 2) for dc in (-2, -1, 1, 2) if abs(dr) != abs(dc)]


def fewest_moves() -> int:
    k = int(input())
    w, h = map(int, input().split())
    grid = [list(map(int, input().split())) for _ in range(h)]
    visited = [[[False] * w for _ in range(h)] for _ in range(k + 1)]
    visited[0][0][0] = True
    queue = deque([(0, 0, 0, 0)])
    while queue:
        used, r, c, moves = queue.popleft()
        if r == h - 1 and c == w - 1:
            return moves
        for dr, dc, jump in MOVES:
            layer, nr, nc = used + jump, r + dr, c + dc
            if layer <= k and 0 <= nr < h and 0 <= nc < w and grid[nr][nc] == 0:
                # The same cell with other jumps left is another state.
                # 같은 칸이라도 남은 점프가 다르면 다른 상태입니다.
                if not visited[layer][nr][nc]:
                    visited[layer][nr][nc] = True
                    queue.append((layer, nr, nc, moves + 1))
    return -1


print(fewest_moves())
