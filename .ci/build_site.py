"""Write the page that needs no install, with all that it loads. `.ci/site` runs this."""

import gzip
import hashlib
import json
import subprocess
import sys
import sysconfig
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

from site_packages import ROOT, build_wheel, download_wheels, licences_of, unpack

import asciimap
from asciimap._model.limits import MAX_DROPPED_BYTES

MAX_DOWNLOAD = 15_000_000

PYODIDE = "pyodide@314.0.8"
COMPILER = "extwee@2.3.18"
FORMATS = "extwee@2.0.6"
NPM_HASHES = {
    PYODIDE: "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
    COMPILER: "4b730a6cf8f720a696280045814ac86ac120b63ef0b1e33431d0899f4c51809b",
    FORMATS: "82aa45467824a223963e07e1ebe35893d9ef3be3a7b4af3f4706f7f137b41621",
}
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
SUGARCUBE = "story-formats/sugarcube-2.31.1"
SAMPLES = ("station/*.twee", "island.twee", "lighthouse.twee", "saltmarsh/*")

Files = dict[str, bytes]


def main(folder: Path) -> None:
    if folder.exists() and any(folder.iterdir()):
        sys.exit(f"{folder} is not empty. Name a new folder.")
    with TemporaryDirectory() as scratch:
        files = gather(Path(scratch))
    download = sum(len(gzip.compress(data, 6)) for data in files.values())
    if download > MAX_DOWNLOAD:
        sys.exit(f"The download would be {download:,} bytes, over the limit of {MAX_DOWNLOAD:,}.")
    write_files(folder, files)
    print(f"Wrote {folder}. The download is {download / 1e6:.1f} MB with gzip.")


def write_files(folder: Path, files: Files) -> None:
    for path, data in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)


def gather(scratch: Path) -> Files:
    pyodide, compiler, formats = (npm_package(name, scratch) for name in NPM_HASHES)
    wheels = download_wheels(scratch / "wheels")
    (licence_only,) = (wheel for wheel in wheels if wheel.name.startswith("pyodide_cli"))
    wheels = [*(wheel for wheel in wheels if wheel != licence_only), build_wheel(scratch)]
    runtime = {f"pyodide/{name}": pyodide[name] for name in PYODIDE_FILES}
    library, packages = compile_python(pyodide, wheels, scratch / "python")
    runtime["pyodide/python_stdlib.zip"] = library
    # Not named .gz, which some hosts would have the browser unpack unasked.
    runtime["packages.bin"] = gzip.compress(b"".join(packages.values()), mtime=0)
    licences = {
        f"{PYODIDE}, whose source is at github.com/pyodide/pyodide": licences_of(licence_only),
        "Python": Path(sysconfig.get_path("stdlib"), "LICENSE.txt").read_bytes(),
        **{wheel.name: licences_of(wheel) for wheel in wheels},
        COMPILER: compiler["LICENSE"],
        "SugarCube": formats[f"{SUGARCUBE}/LICENSE"],
    }
    manifest = {
        "packages": [(path, len(data)) for path, data in packages.items()],
        "maxBytes": MAX_DROPPED_BYTES,
    }
    files = {
        **runtime,
        **bundle_page(scratch / "page"),
        **samples(),
        "extwee.js": compiler["build/extwee.core.min.js"],
        "sugarcube.js": formats[f"{SUGARCUBE}/format.js"],
        "licences.txt": b"".join(
            f"==== {name}\n\n".encode() + text + b"\n\n" for name, text in licences.items() if text
        ),
        "site.json": json.dumps(manifest).encode(),
    }
    return files | {"service-worker.js": service_worker(files)}


def run(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def npm_package(name: str, scratch: Path) -> Files:
    archive = scratch / run("npm", "pack", name, "--silent", "--pack-destination", scratch).strip()
    if hashlib.sha256(archive.read_bytes()).hexdigest() != NPM_HASHES[name]:
        sys.exit(f"{name} is not the file that was pinned.")
    with tarfile.open(archive) as package:
        members = ((member.name, package.extractfile(member)) for member in package)
        return {path.removeprefix("package/"): file.read() for path, file in members if file}


def compile_python(pyodide: Files, wheels: list[Path], folder: Path) -> tuple[bytes, Files]:
    """Python's library as a zip, and the files of the packages, all as bytecode."""
    write_files(folder, {name: pyodide[name] for name in (*PYODIDE_FILES, "python_stdlib.zip")})
    unpack(wheels, folder / "packages")
    script = ROOT / ".ci/compile_for_pyodide.py"
    run("node", ROOT / ".ci/run_in_pyodide.mjs", folder, folder, script)
    paths = sorted(path for path in (folder / "packages").rglob("*") if path.is_file())
    packages = {f"/{path.relative_to(folder).as_posix()}": path.read_bytes() for path in paths}
    return (folder / "library.zip").read_bytes(), packages


def bundle_page(folder: Path) -> Files:
    run("npm", "--prefix", ROOT / "asciimap/_web", "run", "bundle", "--", "--site", folder)
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def samples() -> Files:
    station = ROOT / "samples/station"
    paths = (path for pattern in SAMPLES for path in (ROOT / "samples").glob(pattern))
    files = {f"samples/{path.name}": path.read_bytes() for path in paths}
    world = asciimap.load(station)
    for theme in ("light", "dark"):
        view = asciimap.View(map=world.maps[0].name, theme=theme)
        files[f"sample-{theme}.svg"] = asciimap.render_svg(world, view).encode()
    return files


def service_worker(files: Files) -> bytes:
    version = hashlib.sha256(b"".join(files[path] for path in sorted(files))).hexdigest()[:16]
    # Some hosts redirect index.html to its folder, and a browser refuses a page kept that way.
    paths = ["./", *sorted(files.keys() - {"index.html", "service-worker.js"})]
    site = json.dumps({"version": version, "files": paths})
    return f"const SITE = {site};\n".encode() + files["service-worker.js"]


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("Usage: .ci/site DIR")
    main(Path(sys.argv[1]))
