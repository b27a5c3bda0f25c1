"""Run by Pyodide, whose own compiler must make the bytecode that it will load.

/source is the package's parent, /wheels the libraries, /build this folder and /out the result.
"""

import ast
import io
import logging
import marshal
import sys
import sysconfig
from collections.abc import Iterator
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

STANDARD = Path(sysconfig.get_path("stdlib")).parent / "python{}{}.zip".format(*sys.version_info)


def pack() -> None:
    sys.dont_write_bytecode = True
    sys.path += ["/source", "/wheels", "/build"]
    import_module("rehearsal").rehearse()
    _fail_and_log()
    ZipFile(STANDARD).close()  # reading an archive's names needs an encoding

    used = set(sys.modules)
    _write("/out/standard.zip", _standard(used))
    _write("/out/packages.zip", _packages(used))


def _fail_and_log() -> None:
    """A table that fails writes a traceback, which has imports of its own."""
    log = logging.Logger("pack")
    log.addHandler(logging.StreamHandler(io.StringIO()))
    try:
        ast.literal_evil("")  # type: ignore[attr-defined]
    except AttributeError:
        log.exception("")


def _standard(used: set[str]) -> Iterator[tuple[str, bytes]]:
    with ZipFile(STANDARD) as archive:
        for name in archive.namelist():
            if name.endswith(".py") and _module(name) in used:
                yield name, archive.read(name)


def _module(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _packages(used: set[str]) -> Iterator[tuple[str, bytes]]:
    """The libraries whole. Of Snap, the modules in use and every data file but the page's."""
    for file in sorted(Path("/wheels").glob("*/**/*")):
        is_notes = ".dist-info/" in str(file) or file.suffix in (".pyi", ".c")
        if file.is_file() and not is_notes and file.parts[2] not in ("bin", "share"):
            yield str(file.relative_to("/wheels")), file.read_bytes()

    for file in sorted(Path("/source/playsnap").rglob("*")):
        is_data = file.suffix not in (".py", ".pyc") and file.parts[3] != "static"
        name = str(file.relative_to("/source"))
        if file.is_file() and (is_data or _module(name) in used):
            yield name, file.read_bytes()


def _write(path: str, files: Iterator[tuple[str, bytes]]) -> None:
    """With no dates, so that the same sources give the same release."""
    with ZipFile(path, "w") as archive:
        for name, content in files:
            if name.endswith(".py"):
                code = compile(content, name, "exec", optimize=0 if "pyodide" in name else 2)
                name, content = f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED, compresslevel=9)


if __name__ == "__main__":
    pack()
