"""The hosting and protocol pages keep up with the code."""

import asyncio
import re
import sys
from pathlib import Path
from typing import get_args, get_type_hints

import pytest

from playsnap.server import limits
from playsnap.server.routes import routes
from playsnap.table.messages import PAGES_OWN, Ask, Request
from playsnap.table.player import Player
from playsnap.table.views import News

DOCS = Path(__file__).parents[2] / "docs"
HOSTING = (DOCS / "hosting.md").read_text(encoding="utf-8")
PROTOCOL = (DOCS / "protocol.md").read_text(encoding="utf-8")


def public_keys(kind):
    hints = get_type_hints(kind, include_extras=True)
    return [key for key in kind.__struct_fields__ if PAGES_OWN not in get_args(hints[key])]


def test_every_limit_is_given_with_its_value():
    for name in filter(str.isupper, vars(limits)):
        limit = getattr(limits, name)
        value = limit.burst if isinstance(limit, limits.Rate) else limit
        assert re.search(rf"^\| `{name}`[^|]*\|[^|]* {value:,}[ ;]", HOSTING, re.MULTILINE), name


def test_every_public_route_message_and_key_is_described():
    kinds = [*get_args(Request), *get_args(News)]
    kinds.remove(Ask)
    words = {kind.__struct_config__.tag for kind in kinds}
    words |= {key for kind in (*kinds, Player) for key in public_keys(kind)}
    words |= {f"{r.method} {r.path}" for r in routes if str(r.path).startswith("/v1")}
    assert {word for word in words if f"`{word}`" not in PROTOCOL} == set()


@pytest.mark.slow
async def test_the_example_client_plays_a_game_to_its_end(site):
    source = re.search(r"```python\n(.*?)```", PROTOCOL, re.DOTALL)[1]
    client = await asyncio.create_subprocess_exec(
        sys.executable, "-c", source, f"{site.root}/", stdout=asyncio.subprocess.PIPE
    )
    printed, _ = await client.communicate()
    assert client.returncode == 0
    assert b"flip" in printed
    assert b"Winners: [" in printed
