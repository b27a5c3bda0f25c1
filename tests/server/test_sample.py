"""A database of format 1, which every later Snap must open. Never write it anew."""

import math
import shutil
from pathlib import Path

import pytest

import playsnap

SAMPLE = Path(__file__).parents[1] / "samples/tables-1.sqlite"
LOBBY, UNDER_WAY, FINISHED = "111111", "222222", "333333"
TOKEN = "the-token-of-the-sample-host"


@pytest.fixture
async def site(serve, tmp_path):
    shutil.copy(SAMPLE, tmp_path / "snap.sqlite")
    return await serve(keep_days=math.inf)


async def test_its_lobby_keeps_its_players_rules_and_lock(site):
    host = await site.join(LOBBY, TOKEN)
    setup = host.last("setup")
    assert [(p["name"], p["bot"], p["handicap_ms"]) for p in setup["players"]] == [
        ("Zoë 🎈", 0, 250),
        ("Panda", 2, 0),
    ]
    assert (setup["host"], setup["rules"]["call"], setup["locked"]) == (host.name, "slap", True)


async def test_its_game_is_paused_where_it_was_and_plays_on(site):
    host = await site.join(UNDER_WAY, TOKEN)
    view = host.last("view")
    assert view["paused"]
    assert (view["showing"], view["stocks"]) == (26, [10, 15, 18])

    await host.send("host", do="resume")
    assert await host.plays_on()


async def test_its_finished_game_has_a_record_and_scores(site):
    record = await site.get(f"v1/tables/{FINISHED}/record", token=TOKEN)
    assert playsnap.replay(await record.read()).winners == [2]

    scores = await (await site.get(f"v1/tables/{FINISHED}/scores", token=TOKEN)).json()
    assert [score["snaps"] for score in scores] == [0, 0, 3]
