"""Copies UTF-8 text from standard input to standard output, as other editors would save it."""

import argparse
import re
import sys
from collections.abc import Callable

_STYLES: dict[str, Callable[[bytes], bytes]] = {
    "crlf": lambda text: text.replace(b"\n", b"\r\n"),
    "bom": lambda text: b"\xef\xbb\xbf" + text,
    "windows-1252": lambda text: text.decode().encode("cp1252"),
    "tabs": lambda text: re.sub(rb"(?m)^(  )+", lambda run: b"\t" * (len(run[0]) // 2), text),
    "no-final-newline": lambda text: text.rstrip(b"\r\n"),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("styles", nargs="+", choices=_STYLES)
    text = sys.stdin.buffer.read()
    for style in parser.parse_args().styles:
        text = _STYLES[style](text)
    sys.stdout.buffer.write(text)


if __name__ == "__main__":
    main()
