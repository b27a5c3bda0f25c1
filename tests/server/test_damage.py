"""A damaged table gets one clear refusal, wherever it is asked for, and stops no other."""

import sqlite3
from contextlib import closing

import pytest

from playsnap.game.record import Record
from playsnap.store import StoredTable
from playsnap.table.access import Access
from playsnap.table.effects import Entry, TableState
from playsnap.table.player import Player
from playsnap.table.seating import Seating

CODE = "123456"
REASON = "What was saved of this table is damaged. Please start a new table."
RACE = Entry({"calls": [{"seat": 1, "ms": 400}]}, 3, (0, 0))
SOUND = StoredTable(
    TableState(
        Seating((Player(1, "fox", bot=1), Player(2, "panda", bot=1)), last_id=2),
        Record(players=("Fox", "Panda"), deck="8H 8S 2C 3C"),
        access=Access(by_code=True),
    ),
    (Entry("flip", 1), Entry("flip", 2), RACE, Entry("count", 4)),
)


def state(path, value):
    return f"UPDATE tables SET saved = json_set(CAST(saved AS TEXT), '$.{path}', json('{value}'))"


def move(position, path, value):
    changed = f"json_set(CAST(entry AS TEXT), '$.{path}', json('{value}'))"
    return f"UPDATE moves SET entry = {changed} WHERE position = {position}"


DAMAGE = {
    "a table that is not JSON": "UPDATE tables SET saved = 'nonsense'",
    "a table that is a number": "UPDATE tables SET saved = 7",
    "a table that is not UTF-8": "UPDATE tables SET saved = CAST(x'ff' AS TEXT)",
    "a version that is no whole number": "UPDATE tables SET version = 1.5",
    "a wrong type": state("seating.players", '"Fox"'),
    "fewer players than seats": state("seating.players", '[{"id": 1, "animal": "fox"}]'),
    "one id twice": state("seating.players[1].id", "1"),
    "an unknown bot": state("seating.players[1].bot", "99"),
    "an unknown animal": state("seating.players[1].animal", '"yeti"'),
    "a bad deck": state("game.deck", '"8H 8H"'),
    "a bad rule": state("game.rules", '{"mercy": [[]]}'),
    "a move that is not JSON": "UPDATE moves SET entry = 'nonsense' WHERE position = 1",
    "a deep move": f"""UPDATE moves SET entry = '{{"move": {"[" * 100_000}'""",
    "an unknown move": move(1, "move", '"dance"'),
    "an illegal move": move(1, "move", '"count"'),
    "short handicaps": move(2, "handicaps", "[0]"),
    "a late call from no seat": move(2, "late", "[[5, 400]]"),
    "a lost move": "DELETE FROM moves WHERE position = 0",
    "a gap in the moves": "UPDATE moves SET position = 9 WHERE position = 3",
}


@pytest.fixture
async def damage(site, tmp_path):
    await site.service.tables.store.create(CODE, SOUND)

    def damage(statement):
        with closing(sqlite3.connect(tmp_path / "snap.sqlite")) as db, db:
            db.execute(statement)

    return damage


async def test_it_is_sound_until_it_is_damaged(site, damage):
    damage(state("seating.players[1].bot", "2"))
    damage(move(2, "handicaps", "[0, 100]"))

    assert await site.join(CODE)
    assert (await (await site.get(f"v1/tables/{CODE}/scores")).json())[1]["best_ms"] == 300


@pytest.mark.parametrize("statement", DAMAGE.values(), ids=DAMAGE)
async def test_a_damaged_table_is_refused_everywhere(site, damage, statement):
    damage(statement)

    device = await site.knock(CODE)
    await device.last_words()
    assert device.heard == [{"type": "refusal", "reason": REASON, "final": True, "code": "damaged"}]

    for method, route in [("GET", "record"), ("GET", "scores"), ("POST", "hear")]:
        response = await site.request(method, f"v1/tables/{CODE}/{route}")
        assert (response.status, await response.text()) == (507, REASON)
    assert await site.host()


async def test_damage_to_an_open_table_shows_in_its_scores(site, damage):
    await site.join(CODE)
    damage(DAMAGE["an illegal move"])

    assert await (await site.get(f"v1/tables/{CODE}/scores")).text() == REASON
