"""Any shortest sequence of commands is right."""

import sys
from pathlib import Path


def apply(commands: str, register: int) -> int:
    for command in commands:
        register = {
            "D": 2 * register % 10000,
            "S": (register - 1) % 10000,
            "L": register % 1000 * 10 + register // 1000,
            "R": register % 10 * 1000 + register // 10,
        }[command]
    return register


def main() -> None:
    given, output, answer = (Path(path).read_text("latin-1").split() for path in sys.argv[1:4])
    if len(output) != len(answer):
        sys.exit("not one line for each case")
    for case, commands in enumerate(output):
        start, goal, shortest = given[2 * case + 1], given[2 * case + 2], answer[case]
        if len(commands) != len(shortest) or not set(commands) <= set("DSLR"):
            sys.exit(f"not a shortest way from {start} to {goal}")
        if apply(commands, int(start)) != int(goal):
            sys.exit(f"the commands do not lead from {start} to {goal}")


main()
