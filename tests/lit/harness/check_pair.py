"""Passes if the warnings on a faulty file name each `// BUG(x)`, and its correct twin draws none.

Neither may draw a fault warning about anything else.
"""

import argparse
import re
import sys
from pathlib import Path

import tidy_run

_STYLE = {"raw-ownership", "unchecked-create", "note"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--undecidable", action="store_true", help="expect silence on both")
    parser.add_argument("pair", help="the path before .bad.cpp and .good.cpp")
    tidy_run.add_arguments(parser)
    arguments = parser.parse_args()
    problems = []
    for twin in ("bad", "good"):
        source = Path(f"{arguments.pair}.{twin}.cpp")
        names = [f"'{name}'" for name in re.findall(r"// BUG\((\w+)\)", source.read_text())]
        if arguments.undecidable:
            names = []
        elif twin == "bad" and not names:
            problems.append(f"{source} marks no fault")
        faults = [each for each in tidy_run.run(arguments, source) if each.kind not in _STYLE]
        for name in names:
            if not any(name in each.text for each in faults):
                problems.append(f"no warning on {source} names {name}")
        for each in faults:
            if not any(name in each.text for name in names):
                problems.append(f"unexpected {each}")
    sys.exit("\n".join(problems) or 0)


if __name__ == "__main__":
    main()
