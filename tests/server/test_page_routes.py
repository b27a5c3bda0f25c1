"""The page's calls, over HTTP."""

import pytest

from playsnap.server.guards import PAGE_TYPE

TOKEN = "the-token-of-the-owner"
PACK = {"rules": {}, "short_pack": True}


async def edit(site, message):
    catalogue = await (await site.get("page/catalogue")).json()
    given = {"plan": catalogue["first_plan"]["plan"], "deck": None, "people": [], "edit": message}
    return await site.post("page/plan", json=given)


async def test_an_edit_gives_the_new_plan(site):
    planned = await (await edit(site, {"type": "sit", "name": " Zoë "})).json()
    assert [player["name"] for player in planned["plan"]["players"]] == ["Fox", "Zoë"]


async def test_one_request_makes_a_table_for_its_sender_alone(site):
    order = {"plan": (await (await edit(site, None)).json())["plan"]}
    assert (await site.post("page/tables", json=order)).status == 400

    code = await (await site.post("page/tables", json=order, token=TOKEN)).json()
    assert (await (await site.knock(code)).last_words())["code"] == "host_away"
    assert (await site.join(code, TOKEN)).last("view")["event"] == "deal"


async def test_the_page_is_given_a_refusals_code_and_values(site):
    given = {"deck": {"name": "", "groups": [["a" * 200_001]]}}
    response = await site.post("page/listing", json=given, headers={"Accept": PAGE_TYPE})

    refusal = await response.json()
    assert (refusal["code"], refusal["values"]) == ("list_long", {"most": 200_000})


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


async def test_the_sheet_follows_the_pack(site):
    sheet = await site.post("page/sheet", json={**PACK, "cover": None, "second_page": False})
    assert "24 cards" in await sheet.json()


@pytest.mark.parametrize(
    ("call", "given", "cause"),
    [
        ("plan", {"plan": {"rules": {"tie_ms": -1}}}, "$.plan.rules.tie_ms"),
        ("plan", {}, "missing required field `plan`"),
        ("listing", {"deck": {"name": "", "groups": [["🐱" * 80_000]]}}, "Row 1"),
        ("unpack", {"packed": "1abc"}, "damaged or cut short"),
        ("shuffle", {}, "no call named 'shuffle'"),
    ],
)
async def test_a_bad_call_is_refused_in_plain_text(site, call, given, cause):
    response = await site.post(f"page/{call}", json=given)
    assert (response.status, response.content_type) == (400, "text/plain")
    assert cause in await response.text()


async def test_the_sheet_speaks_of_its_deck_and_a_bad_deck_is_not_printed(site):
    deck = {"name": "Sums", "groups": [["7", "3 + 4"], ["5"]]}
    cover = (await (await edit(site, {"type": "configure", "deck": deck})).json())["cover"]
    sheet = await site.post("page/sheet", json={**PACK, "cover": cover, "second_page": False})
    assert "<bdi>3 + 4</bdi>" in await sheet.json()

    bad = {"deck": deck | {"groups": [["7"]]}, **PACK, "backs": False}
    assert "at least 2 rows" in await (await site.post("page/cards", json=bad)).text()
