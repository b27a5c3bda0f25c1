"""The slow parts. Each is kept for as long as what it is made from stays the same."""

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from appbuild import CACHE, HERE, NODE_MODULES, ROOT
from pagebuild import STATIC, WEB, deno

PYODIDE = NODE_MODULES / "pyodide"
ICON_SIZES = (180, 192, 512)

Files = dict[str, bytes]


def about_pyodide() -> dict[str, str]:
    return dict(json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"])


def pyodide() -> Files:
    """Some hosts do not know that .mjs is JavaScript."""
    names = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
    return {name.replace(".mjs", ".js"): (PYODIDE / name).read_bytes() for name in names}


def python(wheels: Path) -> Files:
    """standard.zip and packages.zip."""
    package = (file for file in STATIC.parent.rglob("*") if STATIC not in file.parents)
    sources = [*package, *HERE.glob("pack.*"), HERE / "rehearsal.py", ROOT / "uv.lock"]
    return _made(sources, lambda out: [HERE / "pack.ts", ROOT / "src", wheels, out])


def icons(colour: str) -> Files:
    sources = [WEB / "icon.svg", WEB / "index.html", HERE / "icons.ts"]
    draw = [HERE / "icons.ts", WEB / "icon.svg", colour]
    return _made(sources, lambda out: [*draw, out, *ICON_SIZES])


def _made(sources: Iterable[Path], command: Callable[[Path], list[object]]) -> Files:
    digest = sha256()
    for file in sorted([*sources, ROOT / "deno.lock"]):
        if file.is_file() and file.suffix != ".pyc":
            digest.update(file.name.encode() + file.read_bytes())

    if not (folder := CACHE / digest.hexdigest()[:12]).exists():
        with TemporaryDirectory(dir=CACHE) as work:
            (out := Path(work, "out")).mkdir()
            deno("run", "--allow-all", *command(out))
            with suppress(OSError):  # another build was quicker
                out.rename(folder)

    return {file.name: file.read_bytes() for file in sorted(folder.iterdir())}
