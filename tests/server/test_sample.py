"""A database of each schema, which every later Snap must open. Never write one anew."""

import math
import shutil
from pathlib import Path

import pytest

import playsnap

SAMPLES = Path(__file__).parents[1] / "samples"
LOBBY, UNDER_WAY, FINISHED = "111111", "222222", "333333"
TIMES_TABLES = "444444"
TOKEN = "the-token-of-the-sample-host"
GUEST, REMOVED = "the-token-of-the-sample-guest", "the-token-of-the-sample-removed"


@pytest.fixture
async def site(serve, tmp_path, schema):
    shutil.copy(SAMPLES / f"tables-{schema}.sqlite", tmp_path / "snap.sqlite")
    return await serve(keep_days=math.inf)


@pytest.mark.parametrize("schema", [1])
async def test_its_lobby_keeps_its_players_rules_and_lock(site):
    host = await site.join(LOBBY, TOKEN)
    setup = host.last("setup")
    assert [(p["name"], p["bot"], p["handicap_ms"]) for p in setup["players"]] == [
        ("Zoë 🎈", 0, 250),
        ("Panda", 2, 0),
    ]
    assert (setup["host"], setup["rules"]["call"], setup["locked"]) == (host.name, "slap", True)


@pytest.mark.parametrize("schema", [2])
async def test_its_lobby_lets_its_guest_back_in_and_not_one_who_was_removed(site):
    guest = await site.join(LOBBY, GUEST)
    assert [p["name"] for p in guest.last("setup")["players"]] == ["Zoë 🎈", "Panda", "Guest"]

    removed = await site.knock(LOBBY, REMOVED)
    assert (await removed.last_words())["final"]

    host = await site.join(LOBBY, TOKEN)
    setup = host.last("setup")
    assert (setup["host"], setup["rules"]["call"], setup["locked"]) == (host.name, "slap", True)
    assert [each["names"] for each in setup["removed"]] == [["Removed"]]


@pytest.mark.parametrize("schema", [3])
async def test_its_tables_keep_and_deal_built_in_decks_that_have_changed_since(site):
    for code, deck in {
        LOBBY: ["letters", "Big and small letters", 26],
        UNDER_WAY: ["sums-to-ten", "Sums to ten", 9],
        FINISHED: ["french", "French first words", 18],
        TIMES_TABLES: ["times-tables", "Times tables", 53],
    }.items():
        host = await site.join(code, TOKEN)
        for order in ("count", "deal"):
            await host.send("host", do=order)
        await host.hear("view", event="deal")

        setup = host.last("setup")
        assert [setup["deck"][key] for key in ("id", "name", "groups")] == deck
        assert (len(setup["faces"]), bool(setup["rules"]["lively"])) == (min(deck[2], 13), True)


@pytest.mark.parametrize(
    ("schema", "showing", "stocks"), [(1, 26, [10, 15, 18]), (2, 13, [24, 23]), (3, 9, [28, 29])]
)
async def test_its_game_is_paused_where_it_was_and_plays_on(site, showing, stocks):
    host = await site.join(UNDER_WAY, TOKEN)
    view = host.last("view")
    assert view["paused"]
    assert (view["showing"], view["stocks"]) == (showing, stocks)

    await host.send("host", do="resume")
    assert await host.plays_on()


@pytest.mark.parametrize(
    ("schema", "winners", "snaps"), [(1, [2], [0, 0, 3]), (2, [0, 1], [0, 0]), (3, [1], [0, 1])]
)
async def test_its_finished_game_has_a_record_and_scores(site, winners, snaps):
    record = await site.get(f"v1/tables/{FINISHED}/record", token=TOKEN)
    assert playsnap.replay(await record.read()).winners == winners

    scores = await (await site.get(f"v1/tables/{FINISHED}/scores", token=TOKEN)).json()
    assert [score["snaps"] for score in scores] == snaps
