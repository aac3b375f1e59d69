"""The Python packages of the page that needs no install: those that pyproject.toml lists."""

import hashlib
import re
import shutil
import subprocess
import sys
import tomllib
import zipfile
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PINS = ROOT / ".ci/site-wheels.txt"

NOT_FOR_THE_PAGE = {
    *("click", "colorama", "platformdirs"),  # For the command line.
    *("starlette", "uvicorn", "watchfiles"),  # For the editor's server.
    "pillow",  # Pyodide has none, and the browser reads images in its place.
}
FOR_PYODIDE = (
    *("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"),
    *("--only-binary", ":all:"),
)
NEVER_LOADED = re.compile(
    r"/tests/|\.(pyi|pxd|pyx|h|c|cpp|a)$|_tests\.|\.dist-info/(?!METADATA)"
    r"|^numpy/(f2py|testing|_pyinstaller|random/_examples)/"
    r"|^asciimap/(_cli|_tiles)/"
)


def pip(*arguments: str | Path) -> None:
    command = [sys.executable, "-m", "pip", "--disable-pip-version-check", "-qq", *arguments]
    subprocess.run(command, check=True)


def download_wheels(folder: Path) -> list[Path]:
    """A dependency that nobody has pinned yet is taken too, with all that it needs."""
    pip("download", "--require-hashes", "-r", PINS, "--no-deps", *FOR_PYODIDE, "--dest", folder)
    pinned = set(folder.iterdir())
    pins = re.findall(r"^\S+==\S+", PINS.read_text(), re.MULTILINE)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    if wanted := unpinned(project["dependencies"], pins):
        constraints = folder.with_name("constraints.txt")
        constraints.write_text("\n".join(pins))
        pip("download", *wanted, "--constraint", constraints, *FOR_PYODIDE, "--dest", folder)
    for wheel in sorted(set(folder.iterdir()) - pinned):
        name, version, *_ = wheel.name.split("-")
        digest = hashlib.sha256(wheel.read_bytes()).hexdigest()
        print(f"Not pinned. Add to {PINS.name}: {name}=={version} --hash=sha256:{digest}")
    return sorted(folder.iterdir())


def unpinned(dependencies: Iterable[str], pins: Iterable[str]) -> list[str]:
    settled = NOT_FOR_THE_PAGE | set(map(_package_name, pins))
    return [each for each in dependencies if _package_name(each) not in settled]


def _package_name(requirement: str) -> str:
    name, *_ = re.split(r"[^\w.-]", requirement)
    return re.sub(r"[_.]", "-", name).lower()


def build_wheel(scratch: Path) -> Path:
    """From a copy, since an earlier build's leftovers in the checkout would go into it."""
    source = scratch / "source"
    for folder in ("asciimap", "grammars"):
        shutil.copytree(
            ROOT / folder, source / folder, ignore=shutil.ignore_patterns("node_modules")
        )
    for file in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / file, source)
    pip("wheel", source, "--no-deps", "--wheel-dir", scratch / "own")
    (wheel,) = (scratch / "own").iterdir()
    return wheel


def unpack(wheels: Iterable[Path], folder: Path) -> None:
    for wheel in wheels:
        with zipfile.ZipFile(wheel) as archive:
            archive.extractall(
                folder, [n for n in archive.namelist() if not NEVER_LOADED.search(n)]
            )


def licences_of(wheel: Path) -> bytes:
    with zipfile.ZipFile(wheel) as archive:
        names = [name for name in archive.namelist() if "LICENSE" in name.upper()]
        return b"\n\n".join(archive.read(name) for name in names)
