from collections import deque

n, k = map(int, input().split())
start = tuple(map(int, input().split()))
# The first number on a switch's line only counts its cubes.
# 스위치 줄의 첫 수는 연결된 큐브의 개수입니다.
wired = [list(map(int, input().split()))[1:] for _ in range(k)]


def search() -> int:
    # A state is the numbers on all the cubes.
    # 모든 큐브의 수를 묶은 것이 하나의 상태입니다.
    presses = {start: 0}
    queue = deque([start])
    while queue:
        now = queue.popleft()
        if now.count(now[0]) == n:
            return presses[now]
        for number in range(1, k + 1):
            cubes = list(now)
            # A switch adds its own number, counted from 1.
            # 스위치는 1부터 센 자기 번호를 더합니다.
            for cube in wired[number - 1]:
                cubes[cube - 1] = (cubes[cube - 1] + number) % 5
            state = tuple(cubes)
            if state not in presses:
                presses[state] = presses[now] + 1
                queue.append(state)
    return -1


print(search())
