"""Builds web/ into src/playsnap/static/, with esbuild under Deno."""

import os
import shutil
import subprocess
import sysconfig
from pathlib import Path

ROOT = Path(__file__).parents[1]
WEB = ROOT / "web"
STATIC = ROOT / "src/playsnap/static"


def deno(*arguments: object, given: bytes = b"") -> bytes:
    """Runs Deno in the checkout, and gives what it printed."""
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ.get("PATH", "")])
    command = [shutil.which("deno", path=path) or "deno", *map(str, arguments)]
    env = {"DENO_TLS_CA_STORE": "mozilla,system", **os.environ}
    return subprocess.check_output(command, input=given, cwd=ROOT, env=env)


def build() -> None:
    deno("install", "--quiet", "--frozen")
    deno("run", "--allow-all", "pagebuild/page.ts")


def build_if_stale() -> None:
    index = STATIC / "index.html"
    sources = [ROOT / "deno.lock", WEB, *WEB.rglob("*"), *ROOT.glob("pagebuild/*.ts")]
    if not index.exists() or index.stat().st_mtime < max(it.stat().st_mtime for it in sources):
        build()
