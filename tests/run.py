"""Install what the tests need into .venv and run them. Arguments go to pytest."""

import runpy
import sys
from pathlib import Path

if __name__ == "__main__":
    demo = runpy.run_path(str(Path(__file__).resolve().parent.parent / "samples/demo.py"))
    sys.exit(demo["run"]("-X", "utf8", "-m", "pytest", *sys.argv[1:], extras="test"))
