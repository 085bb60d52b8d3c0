"""Whether each line's brackets are balanced."""

import sys

for line in sys.stdin:
    stack = ["start"]
    for bracket in line.strip():
        if stack[-1] + bracket in ("()", "[]"):
            stack.pop()
        else:
            stack.append(bracket)
    print("yes" if len(stack) == 1 else "no")
