"""Builds web/ into src/playsnap/static/, with esbuild under Deno."""

import os
import subprocess
import sysconfig
from pathlib import Path

ROOT = Path(__file__).parents[1]
INDEX = ROOT / "src/playsnap/static/index.html"


def deno(*arguments: str) -> None:
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ.get("PATH", "")])
    env = {"DENO_TLS_CA_STORE": "mozilla,system", **os.environ, "PATH": path}
    subprocess.run(["deno", *arguments], cwd=ROOT, env=env, check=True)


def build() -> None:
    deno("install", "--quiet", "--frozen")
    deno("run", "--allow-all", "pagebuild/page.ts")


def build_if_stale() -> None:
    sources = [
        ROOT / "deno.lock",
        ROOT / "web",
        *ROOT.glob("web/**/*"),
        *ROOT.glob("pagebuild/*.ts"),
    ]
    if not INDEX.exists() or INDEX.stat().st_mtime < max(it.stat().st_mtime for it in sources):
        build()
