"""Builds web/ into src/playsnap/static/, with esbuild under Deno."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).parents[1]
WEB = ROOT / "web"
STATIC = ROOT / "src/playsnap/static"

UNBUILT = "Snap's page could not be built, for the reason above."
UNFETCHED = (
    "Snap could not fetch the packages that its page is built from: "
    "check the network, or name a mirror of npm's registry in NPM_CONFIG_REGISTRY."
)


def deno(
    *arguments: object, given: bytes = b"", failure: str = "Deno failed, as it says above."
) -> bytes:
    """Runs Deno in the checkout, and gives what it printed."""
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ.get("PATH", "")])
    command = [shutil.which("deno", path=path) or "deno", *map(str, arguments)]
    env = {"DENO_TLS_CA_STORE": "mozilla,system", "DENO_NO_UPDATE_CHECK": "1", **os.environ}
    try:
        return subprocess.check_output(command, input=given, cwd=ROOT, env=env)
    except subprocess.CalledProcessError:
        sys.exit(failure)


def fetch(*tools: str) -> None:
    """The page's packages and these tools, as locked. `--prod` would fetch the linters too."""
    manifest = json.loads((ROOT / "package.json").read_bytes())
    versions = manifest["dependencies"] | {it: manifest["devDependencies"][it] for it in tools}
    packages = [f"npm:{name}@{version}" for name, version in versions.items()]

    only_these = ["--node-modules-dir=auto", "--unstable-npm-lazy-caching", "--entrypoint"]
    deno("install", "--quiet", "--frozen", *only_these, *packages, failure=UNFETCHED)


def build() -> None:
    fetch()
    deno("run", "--allow-all", "pagebuild/page.ts", failure=UNBUILT)


def build_if_stale() -> None:
    index = STATIC / "index.html"
    sources = [ROOT / "deno.lock", WEB, *WEB.rglob("*"), *ROOT.glob("pagebuild/*.ts")]
    sources += ROOT.glob("src/playsnap/decks/**/*.txt")
    sources += ROOT.glob("locales/*")
    if not index.exists() or index.stat().st_mtime < max(it.stat().st_mtime for it in sources):
        build()
