from collections import deque

END = 100000

n, k = map(int, input().split())
# -1 means not reached, since 0 is a real time.
# 0은 실제 시각이므로, 닿지 않은 곳은 -1로 둡니다.
seconds = [-1] * (END + 1)
seconds[n] = 0
queue = deque([n])
while seconds[k] == -1:
    now = queue.popleft()
    # A position's neighbours are where the three moves lead.
    # 세 가지 이동으로 가는 곳이 이 위치의 이웃입니다.
    for to in (now - 1, now + 1, now * 2):
        if 0 <= to <= END and seconds[to] == -1:
            seconds[to] = seconds[now] + 1
            queue.append(to)
print(seconds[k])
