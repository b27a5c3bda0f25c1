"""The app's files. All but three lie in folders that are named for their contents."""

import json
import re
import shutil
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

import msgspec

from appbuild import engine
from appbuild.engine import Files
from appbuild.licences import licences
from appbuild.wheels import libraries
from playsnap import bundle
from playsnap.page import catalogue_of
from playsnap.table.holds import HOLDS

POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' blob:; "
    "img-src 'self' blob: data:; object-src 'none'; base-uri 'none'; form-action 'none'"
)
HEAD = """<meta http-equiv="Content-Security-Policy" content="{policy}">
    <meta name="referrer" content="same-origin">
    <meta name="mobile-web-app-capable" content="yes">
    <meta name="apple-mobile-web-app-capable" content="yes">
    <meta name="apple-mobile-web-app-status-bar-style" content="black">
    <link rel="manifest" href="manifest.webmanifest">
    <link rel="apple-touch-icon" href="{folder}/icon-180.png">"""
DOWNLOADED = (".wasm", ".zip")


def write(files: Files, out: Path) -> None:
    shutil.rmtree(out, ignore_errors=True)
    for path, content in files.items():
        (out / path).parent.mkdir(parents=True, exist_ok=True)
        (out / path).write_bytes(content)


def release(friends: str = "") -> Files:
    [colour] = re.findall(r'name="theme-color" content="(.*?)"', bundle.html())
    about, pyodide = engine.about_pyodide(), engine.pyodide()
    wheels = libraries(about)

    scripts = {"page.js": bundle.script("app/main.js"), "worker.js": bundle.script("app/worker.js")}
    own = _page_files() | engine.python(wheels) | engine.icons(colour)
    own["licences.txt"] = licences(wheels).encode("utf-8-sig")  # a host may name no charset

    facts = {
        "pyodide": f"pyodide-{_name_for(pyodide)}",
        "lock": {"info": about, "packages": {}},
        "friends": friends,
        "catalogue": msgspec.to_builtins(catalogue_of(HOLDS, words=False)),
    }
    folder = f"snap-{_name_for(own | {'': json.dumps([facts, scripts]).encode()})}"
    files = _under(str(facts["pyodide"]), pyodide) | _under(folder, own)

    sizes = {path: len(content) for path, content in files.items() if path.endswith(DOWNLOADED)}
    for name, script in scripts.items():
        told = facts | {"folder": folder, "sizes": sizes}
        files[f"{folder}/{name}"] = _headed("RELEASE", told, script)

    page = bundle.html(HEAD.format(policy=POLICY, folder=folder), folder)
    kept = {"release": folder, "page": page, "files": {p: _hash(it) for p, it in files.items()}}
    service_worker = (bundle.WEB / "app/service-worker.js").read_text("utf-8")
    return files | {
        "index.html": page.encode(),
        "service-worker.js": _headed("KEPT", kept, service_worker),
        "manifest.webmanifest": _manifest(folder, colour),
    }


def _page_files() -> Files:
    """The styles, any pictures, and the audio worklet, which has no way to share a script."""
    pictures = (it for it in bundle.WEB.rglob("*.*") if it.suffix not in (".js", ".css", ".html"))
    return {
        "page.css": bundle.styles().encode(),
        "voice/onset.js": bundle.script("voice/onset.js").encode(),
        **{file.relative_to(bundle.WEB).as_posix(): file.read_bytes() for file in sorted(pictures)},
    }


def _manifest(folder: str, colour: str) -> bytes:
    icons = [
        {"src": f"{folder}/icon-{size}.png", "sizes": f"{size}x{size}", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    manifest = {
        "name": "Snap",
        "description": "The children's card game, for 2 to 8 players.",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "display_override": ["fullscreen"],
        "background_color": colour,
        "theme_color": colour,
        "icons": icons,
    }
    return json.dumps(manifest, indent=2).encode()


def _headed(name: str, value: object, script: str) -> bytes:
    return f"globalThis.{name} = {json.dumps(value)};\n\n{script}".encode()


def _under(folder: str, files: Files) -> Files:
    return {f"{folder}/{path}": content for path, content in files.items()}


def _name_for(files: Files) -> str:
    return sha256(str([(path, _hash(it)) for path, it in files.items()]).encode()).hexdigest()[:10]


def _hash(content: bytes) -> str:
    return f"sha256-{b64encode(sha256(content).digest()).decode()}"
