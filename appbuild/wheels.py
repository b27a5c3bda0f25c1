"""The libraries that the engine imports, fetched for Pyodide by their hashes in uv.lock."""

import subprocess
import sys
import tomllib
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from appbuild import CACHE, ROOT

IMPORTED = """
import importlib.metadata, sys, playsnap.app
owners = importlib.metadata.packages_distributions()
print(*{owner.lower() for module in list(sys.modules) for owner in owners.get(module, ())})
"""

# MarkupSafe has no wheel for Pyodide. Any other holds its pure Python, which is all that we take.
OTHER_PLATFORM = "manylinux2014_x86_64"


def libraries(pyodide: dict[str, str]) -> Path:
    """A folder with them installed, which is kept until the lock files change it."""
    requirements = "\n".join(map(_requirement, _needed()))
    folder = CACHE / f"wheels-{sha256(f'{pyodide}{requirements}'.encode()).hexdigest()[:12]}"
    if folder.exists():
        return folder

    CACHE.mkdir(exist_ok=True)
    with TemporaryDirectory(dir=CACHE) as work:
        listed, target = Path(work, "requirements.txt"), Path(work, "installed")
        listed.write_text(requirements)

        command = [sys.executable, "-m", "pip", "install", "--quiet", "--no-compile", "--no-deps"]
        command += ["--require-hashes", "--only-binary=:all:", "--root-user-action=ignore"]
        command += [f"--platform=pyemscripten_{pyodide['abi_version']}_wasm32"]
        command += [f"--platform={OTHER_PLATFORM}", f"--python-version={pyodide['python']}"]
        subprocess.run([*command, f"--target={target}", f"--requirement={listed}"], check=True)

        for native in target.rglob("*-linux-gnu.so"):
            native.unlink()
        with suppress(OSError):  # another build was quicker
            target.rename(folder)
    return folder


def _needed() -> list[dict[str, Any]]:
    """Snap's own dependencies that the engine imports, and all of theirs."""
    lock = tomllib.loads((ROOT / "uv.lock").read_text("utf-8"))
    locked = {package["name"]: package for package in lock["package"]}
    imported = subprocess.check_output([sys.executable, "-c", IMPORTED], text=True).split()

    names = [it["name"] for it in locked["playsnap"]["dependencies"] if it["name"] in imported]
    for name in names:
        names += [it["name"] for it in locked[name].get("dependencies", ())]
    return [locked[name] for name in sorted(set(names))]


def _requirement(package: dict[str, Any]) -> str:
    hashes = (f"--hash={wheel['hash']}" for wheel in package["wheels"])
    return " ".join([f"{package['name']}=={package['version']}", *hashes])
