from collections import deque


def search(start: str) -> int:
    # A state is the whole board, as nine characters.
    # 판 전체를 아홉 글자로 적은 것이 하나의 상태입니다.
    moves = {start: 0}
    queue = deque([start])
    while queue:
        now = queue.popleft()
        if now == "123456780":
            return moves[now]
        # Work in rows and columns, or the gap would wrap round a row's end.
        # 행과 열로 계산해야 빈칸이 행 끝에서 다음 행으로 넘어가지 않습니다.
        r, c = divmod(now.index("0"), 3)
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < 3 and 0 <= nc < 3:
                tiles = list(now)
                tiles[r * 3 + c], tiles[nr * 3 + nc] = tiles[nr * 3 + nc], "0"
                board = "".join(tiles)
                if board not in moves:
                    moves[board] = moves[now] + 1
                    queue.append(board)
    return -1


print(search("".join(input().replace(" ", "") for _ in range(3))))
