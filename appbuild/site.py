"""The app's files. Most lie in folders that are named for their contents."""

import json
import re
import shutil
from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from appbuild import engine
from appbuild.engine import Files
from appbuild.licences import licences
from appbuild.wheels import libraries
from pagebuild import WEB, deno, fetch
from playsnap.languages import languages
from playsnap.page import catalogue_of
from playsnap.server.page_files import with_own_parts
from playsnap.sheet.wording import wording_in
from playsnap.table.holds import HOLDS

POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' blob:; "
    "img-src 'self' blob: data:; object-src 'none'; base-uri 'none'; form-action 'none'"
)
HEAD = f"""<meta http-equiv="Content-Security-Policy" content="{POLICY}">
    <meta name="referrer" content="same-origin">
    <meta name="mobile-web-app-capable" content="yes">
    <meta name="apple-mobile-web-app-capable" content="yes">
    <meta name="apple-mobile-web-app-status-bar-style" content="black">
    <link rel="manifest" href="manifest-en.webmanifest">
    <link rel="apple-touch-icon" href="{{folder}}/icon-180.png">"""
DOWNLOADED = (".wasm", ".zip")


def write(files: Files, out: Path) -> None:
    shutil.rmtree(out, ignore_errors=True)
    for path, content in files.items():
        (out / path).parent.mkdir(parents=True, exist_ok=True)
        (out / path).write_bytes(content)


def release(friends: str = "") -> Files:
    fetch("@resvg/resvg-wasm", "pyodide")
    [colour] = re.findall(
        r'name="theme-color" content="(.*?)"', (WEB / "index.html").read_text("utf-8")
    )
    about, pyodide = engine.about_pyodide(), engine.pyodide()
    wheels = libraries(about)
    python = engine.python(wheels)

    pyodide_folder = f"pyodide-{_name_for(pyodide)}"
    downloads = _under(f"../{pyodide_folder}", pyodide) | python
    own = _bundled(
        RELEASE={"friends": friends, "catalogue": catalogue_of(HOLDS, words=False)},
        ENGINE={
            "pyodide": f"../{pyodide_folder}/",
            "lock": {"info": about, "packages": {}},
            "sizes": {path: len(it) for path, it in downloads.items() if path.endswith(DOWNLOADED)},
        },
    )
    html, service_worker = own.pop("index.html").decode(), own.pop("service-worker.js")

    own |= python | engine.icons(colour)
    # With a byte order mark, since a host may name no charset.
    own["licences.txt"] = licences(wheels, own["licences.txt"].decode()).encode("utf-8-sig")
    folder = f"snap-{_name_for(own | {'': html.encode()})}"
    files = _under(pyodide_folder, pyodide) | _under(folder, own)

    page = html.replace("<title>", f"{with_own_parts(HEAD, html)}\n    <title>").replace(
        "{folder}", folder
    )
    kept = {"release": folder, "page": page, "files": {p: _hash(it) for p, it in files.items()}}
    return files | {
        "index.html": page.encode(),
        "service-worker.js": f"const KEPT = {json.dumps(kept)};\n".encode() + service_worker,
        **{f"manifest-{code}.webmanifest": _manifest(folder, colour, code) for code in languages()},
    }


def _bundled(**constants: object) -> Files:
    """web/app/built.d.ts describes the constants."""
    with TemporaryDirectory() as out:
        deno("run", "--allow-all", "appbuild/bundle.ts", out, given=msgspec.json.encode(constants))
        return {file.name: file.read_bytes() for file in sorted(Path(out).iterdir())}


def _manifest(folder: str, colour: str, language: str) -> bytes:
    """Each language's is of the same app, since they start at one address."""
    wording = wording_in(language)
    icons = [
        {"src": f"{folder}/icon-{size}.png", "sizes": f"{size}x{size}", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    manifest = {
        "name": wording.t("Snap"),
        "description": wording.t("The children’s card game, for 2 to 8 players."),
        "lang": language,
        "dir": wording.direction,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "display_override": ["fullscreen"],
        "background_color": colour,
        "theme_color": colour,
        "icons": icons,
    }
    return json.dumps(manifest, indent=2).encode()


def _under(folder: str, files: Files) -> Files:
    return {f"{folder}/{path}": content for path, content in files.items()}


def _name_for(files: Files) -> str:
    return sha256(str([(path, _hash(it)) for path, it in files.items()]).encode()).hexdigest()[:10]


def _hash(content: bytes) -> str:
    return f"sha256-{b64encode(sha256(content).digest()).decode()}"
