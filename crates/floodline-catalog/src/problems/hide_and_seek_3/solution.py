from collections import deque

END = 100000
INF = 10**9

n, k = map(int, input().split())
seconds = [INF] * (END + 1)
seconds[n] = 0
queue = deque([n])
while queue:
    now = queue.popleft()
    for to, cost in ((now * 2, 0), (now - 1, 1), (now + 1, 1)):
        # A better time overwrites, so the order of the moves does not matter.
        # 더 좋은 시각으로 고쳐 적으므로 이동 순서는 상관없습니다.
        if 0 <= to <= END and seconds[now] + cost < seconds[to]:
            seconds[to] = seconds[now] + cost
            # A free move belongs to this second, so it goes in front.
            # 시간이 들지 않는 이동은 같은 초이므로 앞에 넣습니다.
            if cost == 0:
                queue.appendleft(to)
            else:
                queue.append(to)
print(seconds[k])
