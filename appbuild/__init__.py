"""Builds Snap with no server, as static files. docs/app.md describes the result."""

from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parent
NODE_MODULES = ROOT / "node_modules"
CACHE = ROOT / ".app_cache"
