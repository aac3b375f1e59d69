"""The peer for `derive`: the loop that an author would write, and no more."""

import sys
from pathlib import Path

DIGITS = "0123456789abcdef"


def derive(rows):
    padded = ["x" * len(rows[0]), *rows, "x" * len(rows[0])]
    for above, row, below in zip(padded, rows, padded[2:], strict=False):
        line = []
        for left, cell, right, top, bottom in zip(
            "x" + row, row, row[1:] + "x", above, below, strict=False
        ):
            if cell in DIGITS:
                walls = int(cell, 16) | (top == "x") << 3 | (right == "x") << 2
                cell = DIGITS[walls | (bottom == "x") << 1 | (left == "x")]
            line.append(cell)
        yield "".join(line) + "\n"


if __name__ == "__main__":
    sys.stdout.write("".join(derive(Path(sys.argv[1]).read_text().split())))
