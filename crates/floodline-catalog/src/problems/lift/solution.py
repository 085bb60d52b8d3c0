from collections import deque

floors, start, goal, up, down = map(int, input().split())
# -1 means not reached, since 0 is a real count.
# 0은 실제 횟수이므로, 닿지 않은 층은 -1로 둡니다.
presses = [-1] * (floors + 1)
presses[start] = 0
queue = deque([start])
while queue and presses[goal] == -1:
    now = queue.popleft()
    for to in (now + up, now - down):
        # A press that would leave the building does nothing.
        # 건물을 벗어나는 버튼은 눌러도 움직이지 않습니다.
        if 1 <= to <= floors and presses[to] == -1:
            presses[to] = presses[now] + 1
            queue.append(to)
print(presses[goal] if presses[goal] != -1 else "use the stairs")
