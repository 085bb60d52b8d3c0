def solution(n: int, cables: list[list[int]]) -> int:
    leaders = list(range(n))

    def leader(computer: int) -> int:
        while leaders[computer] != computer:
            leaders[computer] = leaders[leaders[computer]]
            computer = leaders[computer]
        return computer

    for u, v in cables:
        leaders[leader(u)] = leader(v)
    return len({leader(computer) for computer in range(n)})
