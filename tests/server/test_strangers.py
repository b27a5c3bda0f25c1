"""What a code alone gets from a server, and what the key gets."""

import time
from urllib.parse import quote

import pytest

from tests.server.client import until

TOKEN = "the token of the host"


async def finished(site, route):
    made = await (await site.post(route, token=TOKEN, json={"plan": {}, "invites": True})).json()
    host = await site.join(made["code"] if route == "v1/tables" else made, TOKEN)
    await host.send("sit", name="Ada")
    await host.send("sit", bot=1)
    for order in ("deal", "count"):
        await host.send("host", do=order)
    await host.hear("view", event="count")
    return host


async def statuses(site, code, **options):
    paths = [f"v1/tables/{code}/{route}" for route in ("record", "scores")]
    return {(await site.get(path, **options)).status for path in paths}


async def test_a_page_learns_which_of_its_tables_are_left_but_cannot_hunt_for_others(site):
    host = await finished(site, "page/tables")
    gone = [f"{(int(host.code) + step) % 10**6:06}" for step in range(1, 21)]

    async def ask(codes):
        return await site.post("page/existing", json={"codes": codes})

    assert await (await ask([gone[0], host.code])).json() == [host.code]
    assert (await ask([*gone, host.code])).status == 400
    assert [(await ask(gone)).status for _ in range(6)] == [200] * 5 + [429]


@pytest.mark.parametrize("route", ["v1/tables", "page/tables"])
async def test_a_table_that_was_left_shows_a_code_nothing_and_is_kept_no_longer(
    site, route, monkeypatch
):
    host, now = await finished(site, route), time.time()
    await host.socket.close()
    await until(lambda: not site.service.tables.running)

    monkeypatch.setattr(time, "time", lambda: now + 6 * 86_400)
    stranger = await site.knock(host.code)
    await site.service.tidy()
    await stranger.last_words()
    assert [message["type"] for message in stranger.heard] == ["refusal"]
    assert await statuses(site, host.code) == {403}
    assert await statuses(site, host.code, token=stranger.token) == {403}
    assert await statuses(site, host.code, token=TOKEN) == {200}

    monkeypatch.setattr(time, "time", lambda: now + 8 * 86_400)
    await site.service.tidy()
    assert not await site.service.tables.store.load(host.code)


async def test_at_a_table_from_the_page_a_code_knocks_and_reads_nothing_until_let_in(site):
    host = await finished(site, "page/tables")
    friend = await site.knock(host.code)
    sign = await friend.hear("knocking")
    (knock,) = (await host.hear("knocks"))["knocks"]
    assert (knock["animal"], knock["number"]) == (sign["animal"], sign["number"])
    assert await statuses(site, host.code, token=friend.token) == {403}

    await host.send("configure", admit=knock["device"])
    assert (await friend.hear("setup"))["players"][0]["name"] == "Ada"
    assert await statuses(site, host.code, token=friend.token) == {200}


async def test_the_key_lets_a_guest_in_while_the_host_is_away(site):
    host = await finished(site, "page/tables")
    key = host.welcome["key"]
    await host.socket.close()
    await until(lambda: not site.service.tables.running)

    assert await site.join(host.code, key=key)
    assert await statuses(site, quote(f"http://snap.test/{host.code}#key={key}", "")) == {200}


async def test_a_link_whose_hash_was_escaped_keeps_its_key(site):
    response = await site.get("042917%23key=5be1.", allow_redirects=False)

    assert response.headers["Location"] == "042917#key=5be1"
