"""Prints a compilation database. Usage: compile_commands.py FILE... -- FLAG..."""

import json
import sys
from pathlib import Path


def main() -> None:
    split = sys.argv.index("--")
    files, flags = sys.argv[1:split], sys.argv[split + 1 :]
    commands = [
        {"directory": str(Path.cwd()), "file": file, "arguments": ["clang++", *flags, "-c", file]}
        for file in files
    ]
    json.dump(commands, sys.stdout)


if __name__ == "__main__":
    main()
