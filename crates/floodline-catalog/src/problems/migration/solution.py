n, low, high = map(int, input().split())
people = [list(map(int, input().split())) for _ in range(n)]


def union_from(row: int, column: int, visited: list[list[bool]]) -> list[tuple[int, int]]:
    visited[row][column] = True
    # The list is the queue too: the loop reads on as it grows.
    # 이 리스트가 곧 큐입니다. 뒤에 추가한 것까지 반복문이 읽습니다.
    union = [(row, column)]
    for r, c in union:
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < n and not visited[nr][nc]:
                if low <= abs(people[nr][nc] - people[r][c]) <= high:
                    visited[nr][nc] = True
                    union.append((nr, nc))
    return union


def anyone_moves() -> bool:
    # One table for the whole day, so that no group sees another's new numbers.
    # 하루에 표 하나를 써야 다른 연합의 바뀐 인구를 보지 않습니다.
    visited = [[False] * n for _ in range(n)]
    moved = False
    for row in range(n):
        for column in range(n):
            # Most countries stay alone. A group's first has an open border to the right or below.
            # 대부분의 나라는 혼자입니다. 연합의 첫 나라는 오른쪽이나 아래 국경이 열려 있습니다.
            here = people[row][column]
            right = column + 1 < n and low <= abs(people[row][column + 1] - here) <= high
            below = row + 1 < n and low <= abs(people[row + 1][column] - here) <= high
            if visited[row][column] or not (right or below):
                continue
            union = union_from(row, column, visited)
            if len(union) > 1:
                moved = True
                mean = sum(people[r][c] for r, c in union) // len(union)
                for r, c in union:
                    people[r][c] = mean
    return moved


days = 0
while anyone_moves():
    days += 1
print(days)
