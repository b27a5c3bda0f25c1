"""The licence of everything that the app ships, as one text."""

import json
from collections.abc import Iterator
from pathlib import Path

from appbuild import NODE_MODULES, ROOT

# Pyodide's package has no licence files. These are the works in it: source, and SPDX licence.
IN_PYODIDE = {
    "Pyodide": ("https://github.com/pyodide/pyodide", "MPL-2.0"),
    "Hiwire": ("https://github.com/hoodmane/hiwire", "MPL-2.0"),
    "error-stack-parser": ("https://github.com/stacktracejs/error-stack-parser", "MIT"),
    "stackframe": ("https://github.com/stacktracejs/stackframe", "MIT"),
    "CPython": ("https://github.com/python/cpython", "Python-2.0.1"),
    "mimalloc": ("https://github.com/microsoft/mimalloc", "MIT"),
    "Emscripten": ("https://github.com/emscripten-core/emscripten", "MIT"),
    "MiniLZ4": ("https://github.com/pierrec/node-lz4", "MIT"),
    "musl": ("https://musl.libc.org", "MIT"),
    "libc++": ("https://libcxx.llvm.org", "Apache-2.0"),
    "libffi": ("https://github.com/libffi/libffi", "MIT"),
    "Expat": ("https://github.com/libexpat/libexpat", "MIT"),
    "HACL*": ("https://github.com/hacl-star/hacl-star", "MIT"),
    "mpdecimal": ("https://www.bytereef.org/mpdecimal", "BSD-2-Clause"),
    "Zstandard": ("https://github.com/facebook/zstd", "BSD-3-Clause"),
    "XZ Utils": ("https://tukaani.org/xz", "0BSD"),
    "bzip2": ("https://sourceware.org/bzip2", "bzip2-1.0.6"),
    "zlib": ("https://zlib.net", "Zlib"),
    "SQLite": ("https://sqlite.org", "blessing"),
}


def licences(wheels: Path, of_the_page: str) -> str:
    sections = (f"{title}\n{'=' * len(title)}\n\n{text.strip()}\n" for title, text in _all(wheels))
    return "\n\n".join([*sections, of_the_page])


def _all(wheels: Path) -> Iterator[tuple[str, str]]:
    yield "Snap", (ROOT / "LICENSE").read_text("utf-8")

    for library in sorted(wheels.glob("*.dist-info")):
        files = [file for file in sorted(library.rglob("LICEN[CS]E*")) if file.is_file()]
        if not files:
            raise LookupError(f"{library.stem} comes with no licence.")
        yield library.stem, "\n".join(file.read_text("utf-8") for file in files)

    works = (f"{name}, by its authors: {it}, {source}" for name, (source, it) in IN_PYODIDE.items())
    yield "Pyodide, unchanged, and the works in it", "\n".join(works)

    for name in sorted({licence for _, licence in IN_PYODIDE.values()}):
        listed = NODE_MODULES / f"spdx-license-list/licenses/{name}.json"
        yield name, json.loads(listed.read_bytes())["licenseText"]
