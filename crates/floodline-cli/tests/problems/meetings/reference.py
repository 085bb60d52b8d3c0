"""The most meetings that one room can hold. One may end as it starts."""

for _ in range(int(input())):
    meetings = [tuple(map(int, input().split())) for _ in range(int(input()))]
    free, count = 0, 0
    for start, end in sorted(meetings, key=lambda it: (it[1], it[0])):
        if start >= free:
            free, count = end, count + 1
    print(count)
