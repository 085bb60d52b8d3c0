"""usage: floodline_call.py SOURCE FUNCTION.

SOURCE is loaded as a module, so that its main block stays idle.
"""

import json
import sys
import types


def main() -> None:
    path, name = sys.argv[1:]
    arguments = json.load(sys.stdin)
    module = sys.modules["solution"] = types.ModuleType("solution")
    with open(path, "rb") as source:
        code = vars(sys).get("floodline_solution") or compile(source.read(), path, "exec")
    exec(code, vars(module))
    if not hasattr(module, name):
        sys.exit(f"NameError: name '{name}' is not defined")
    returned = getattr(module, name)(*arguments)
    # Since 3.11, Python refuses to write a number of over 4300 digits.
    getattr(sys, "set_int_max_str_digits", int)(0)
    result = json.dumps(returned, default=list)
    print("\n@floodline-result", result, sep="\n", file=sys.__stdout__, flush=True)


main()
