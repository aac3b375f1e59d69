"""Turn Python's library and the page's packages into bytecode, so that no visitor compiles them.

Bytecode and Lark's tables suit only the Python that made them, so this runs inside Pyodide.
`build_site.py` starts it, in a folder that holds `packages/` and `python_stdlib.zip`.
"""

import marshal
import sys
import zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path

PACKAGES = Path("packages")
WITHOUT_DOCSTRINGS = 2
# The rest of the header tells whether the source has changed, and there will be no source.
HEADER = MAGIC_NUMBER + bytes(12)


def bytecode(source: bytes, path: str) -> bytes:
    code = compile(source, path, "exec", dont_inherit=True, optimize=WITHOUT_DOCSTRINGS)
    return HEADER + marshal.dumps(code)


def compile_library() -> None:
    with zipfile.ZipFile("python_stdlib.zip") as old, zipfile.ZipFile("library.zip", "w") as new:
        for path in old.namelist():
            data = old.read(path)
            if path.endswith(".py"):
                path, data = f"{path}c", bytecode(data, path)
            # A ZipInfo has a fixed date, so the same files give the same archive.
            new.writestr(zipfile.ZipInfo(path), data, zipfile.ZIP_DEFLATED)


def compile_packages() -> None:
    for path in list(PACKAGES.rglob("*.py")):
        path.with_suffix(".pyc").write_bytes(bytecode(path.read_bytes(), str(path)))
        path.unlink()


def build_parser_tables() -> None:
    """Lark takes them only at the path where it made them, so this is the page's path."""
    on_the_page = "/" / PACKAGES
    on_the_page.symlink_to(PACKAGES.resolve())
    sys.path.append(str(on_the_page))
    import asciimap._site.session  # noqa: F401  A package that is missing stops the build.
    from asciimap._syntax.grammar import STARTS, parser

    (PACKAGES / "asciimap/grammars/__pycache__").mkdir()
    for grammar, starts in STARTS.items():
        for start in starts:
            parser(grammar, start)


if __name__ == "__main__":
    compile_library()
    compile_packages()
    build_parser_tables()
