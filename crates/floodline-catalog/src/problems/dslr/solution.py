from collections import deque


def search(a: int, b: int) -> str:
    # For each value reached: the value before it, and the command.
    # 닿은 값마다 직전 값과 명령을 적어 둡니다.
    parent = {a: (a, "")}
    queue = deque([a])
    while b not in parent:
        now = queue.popleft()
        # There are always four digits: 12 is 0012, and L makes it 0120.
        # 언제나 네 자리입니다. 12는 0012이고, L을 하면 0120입니다.
        for command, to in (
            ("D", now * 2 % 10000),
            ("S", (now - 1) % 10000),
            ("L", now % 1000 * 10 + now // 1000),
            ("R", now % 10 * 1000 + now // 10),
        ):
            if to not in parent:
                parent[to] = (now, command)
                queue.append(to)
    # Going back from B gives the commands last to first.
    # B에서 거슬러 올라가면 명령이 거꾸로 나옵니다.
    commands = []
    while b != a:
        b, command = parent[b]
        commands.append(command)
    commands.reverse()
    return "".join(commands)


for _ in range(int(input())):
    print(search(*map(int, input().split())))
