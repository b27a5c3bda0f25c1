"""The page's calls, over HTTP."""

import pytest


async def edit(site, message):
    catalogue = await (await site.get("page/catalogue")).json()
    return await site.post("page/plan", json={"setup": catalogue["first_plan"], "edit": message})


async def test_an_edit_gives_the_new_plan(site):
    setup = await (await edit(site, {"type": "sit", "name": " Zoë "})).json()
    assert [player["name"] for player in setup["players"]] == ["Fox", "Plod", "Zoë"]


@pytest.mark.parametrize(
    ("message", "status", "cause"),
    [
        ({"type": "host", "do": "deal"}, 400, "$.edit.type"),
        ({"type": "configure", "pace_ms": 1}, 400, "$.edit.pace_ms"),
        ({"type": "configure", "rules": {"piles": "none"}}, 400, "piles must be"),
        ({"type": "unseat", "id": 9}, 403, "has left"),
    ],
)
async def test_a_bad_edit_is_refused_with_its_cause(site, message, status, cause):
    response = await edit(site, message)
    assert response.status == status
    assert cause in await response.text()


@pytest.mark.parametrize("body", [b"", b'{"edit": {"type": "sit", "name": "\xff"}}', b"[]"])
async def test_a_body_that_is_no_plan_is_refused(site, body):
    assert (await site.post("page/plan", data=body)).status == 400


async def test_the_sheet_follows_the_setup(site):
    setup = await (await edit(site, {"type": "configure", "short_pack": True})).json()
    sheet = await site.post("page/sheet", json={"setup": setup, "second_page": False})
    assert "24 cards" in await sheet.json()


@pytest.mark.parametrize(
    ("call", "given", "cause"),
    [
        ("minutes", {"setup": {"rules": {"tie_ms": -1}}}, "$.setup.rules.tie_ms"),
        ("minutes", {}, "missing required field `setup`"),
        ("read", {"written": "🐱" * 80_000}, "Row 1"),
        ("read", {"written": "a" * 200_001}, "at most 200,000 characters"),
        ("unpack", {"packed": "1abc"}, "damaged or cut short"),
        ("shuffle", {}, "no call named 'shuffle'"),
    ],
)
async def test_a_bad_call_is_refused_in_plain_text(site, call, given, cause):
    response = await site.post(f"page/{call}", json=given)
    assert (response.status, response.content_type) == (400, "text/plain")
    assert cause in await response.text()


async def test_the_sheet_speaks_of_the_setups_deck_and_a_bad_deck_is_not_printed(site):
    deck = {"name": "Sums", "groups": [["7", "3 + 4"], ["5"]]}
    setup = await (await edit(site, {"type": "configure", "deck": deck})).json()
    sheet = await site.post("page/sheet", json={"setup": setup, "second_page": False})
    assert "<bdi>3 + 4</bdi>" in await sheet.json()

    bad = {"deck": deck | {"groups": [["7"]]}, "setup": setup, "backs": False}
    assert "at least 2 rows" in await (await site.post("page/cards", json=bad)).text()
