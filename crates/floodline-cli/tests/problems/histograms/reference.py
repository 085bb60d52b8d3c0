"""The largest rectangle under each histogram."""

while (line := input()) != "0":
    best = 0
    rising: list[tuple[int, int]] = []
    for at, height in enumerate([*map(int, line.split()[1:]), 0]):
        start = at
        while rising and rising[-1][1] > height:
            start, top = rising.pop()
            best = max(best, (at - start) * top)
        rising.append((start, height))
    print(best)
