"""Install what the tests need into .venv and run them. Arguments go to pytest."""

import runpy
import sys
from pathlib import Path

if __name__ == "__main__":
    demo = runpy.run_path(str(Path(__file__).resolve().parent.parent / "samples/demo.py"))
    in_parallel = ["--numprocesses", "auto", "--maxprocesses", "4", "--dist", "worksteal"]
    pytest = ["-X", "utf8", "-m", "pytest", *in_parallel, *sys.argv[1:]]
    sys.exit(demo["run"](*pytest, extras="test"))
