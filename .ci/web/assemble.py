"""Puts the page, Pyodide and the wheel together: python assemble.py RUNTIME WHEEL SITE

It must run on Pyodide's version of Python, since it compiles the standard library and the package.
"""

import compileall
import gzip
import hashlib
import json
import shutil
import sys
import tempfile
import zipfile
from pathlib import Path

MAX_BYTES = 9_000_000
PAGE = "fastpuzzles/_web/page/"


def compile_library(source, target):
    """Bytecode halves the time to start."""
    with (
        tempfile.TemporaryDirectory() as folder,
        zipfile.PyZipFile(target, "w", zipfile.ZIP_DEFLATED, optimize=2) as library,
    ):
        shutil.unpack_archive(source, folder)
        for path in sorted(Path(folder).iterdir()):
            library.writepy(path)


def compile_wheel(source, folder):
    """Or the browser would compile each module at every visit. The hash keeps an old copy from being used."""
    target = folder / f"fastpuzzles-{hashlib.sha256(source.read_bytes()).hexdigest()[:12]}.whl"
    with tempfile.TemporaryDirectory() as unpacked, zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as wheel:
        shutil.unpack_archive(source, unpacked, "zip")
        compileall.compile_dir(unpacked, quiet=1, legacy=True, stripdir=unpacked)
        for path in sorted(Path(unpacked).rglob("*")):
            name = path.relative_to(unpacked).as_posix()
            if path.is_file() and path.suffix != ".py" and not name.startswith(PAGE):
                wheel.write(path, name)
    return target


runtime, wheel, site = map(Path, sys.argv[1:])
shutil.rmtree(site, ignore_errors=True)
(site / "pyodide").mkdir(parents=True)
with zipfile.ZipFile(wheel) as package:
    for name in package.namelist():
        if name.startswith(PAGE) and name != PAGE:
            (site / name.removeprefix(PAGE)).write_bytes(package.read(name))
compiled = compile_wheel(wheel, site)
(site / "engine.json").write_text(json.dumps({"wheel": compiled.name}))
for name in ("pyodide.mjs", "pyodide.asm.js", "pyodide-lock.json"):
    shutil.copy(runtime / name, site / "pyodide")
# worker.js inflates it.
(site / "pyodide/pyodide.asm.wasm.bin").write_bytes(gzip.compress((runtime / "pyodide.asm.wasm").read_bytes()))
compile_library(runtime / "python_stdlib.zip", site / "pyodide/python_stdlib.zip")

size = sum(path.stat().st_size for path in site.rglob("*") if path.is_file())
print(f"{site}: {size / 1e6:.1f} MB")
if size >= MAX_BYTES:
    sys.exit("that is too large")
