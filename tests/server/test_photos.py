"""A table's photos go from its owner to those whom they let in, and to nobody else."""

import pytest

from playsnap.decks.pictures import MAX_PHOTO_BYTES, name_of
from tests.photos import SIDEWAYS, face_of

GRAN = SIDEWAYS.read_bytes()
DOG = GRAN + b"another"
FRAME = GRAN.rindex(b"\xff\xc0")
BAD = {
    "too many bytes": (GRAN.ljust(MAX_PHOTO_BYTES + 1), 413),
    "too many pixels": (GRAN[: FRAME + 5] + b"\xff" * 4 + GRAN[FRAME + 9 :], 400),
    "no JPEG": (b"<svg onload='alert(1)'/>", 400),
    "cut short": (GRAN[: FRAME + 4], 400),
}


async def table_with(site, *photos):
    host = await site.host()
    await choose(host, *photos)
    return host, f"page/tables/{host.code}/photos"


async def choose(host, *photos):
    await host.send("configure", deck={"name": "Us", "groups": [[face_of(it)] for it in photos]})
    await host.sync()


async def test_only_the_owner_sends_them_and_only_those_let_in_get_them(site):
    host, photos = await table_with(site, GRAN, DOG)
    guest, neighbour = await site.join(host.code), await site.host()
    gran = f"{photos}/{name_of(GRAN)}"

    assert (await site.request("PUT", gran, guest.token, data=GRAN)).status == 403
    assert (await site.request("PUT", gran, host.token, data=GRAN)).status == 204
    assert await (await site.get(photos, token=guest.token)).json() == [name_of(DOG)]

    answer = await site.get(gran, token=guest.token)
    assert (answer._body, answer.headers["Cache-Control"]) == (GRAN, "no-store")

    # All come from the guest's address, and this table's code alone would let them in.
    await host.send("configure", remove=guest.name)
    await host.sync()
    for token in (None, "a stranger's token", neighbour.token, guest.token):
        assert [(await site.get(it, token=token)).status for it in (gran, photos)] == [403, 403]

    await choose(host, DOG, DOG + b"more")
    assert (await site.get(gran, token=host.token)).status == 404


@pytest.mark.parametrize(("photo", "status"), BAD.values(), ids=BAD)
async def test_nothing_is_stored_but_the_decks_own_small_photos(site, photo, status):
    host, photos = await table_with(site, GRAN, photo)

    for name, sent, expected in [(photo, photo, status), (GRAN, DOG, 400), (DOG, DOG, 204)]:
        answer = await site.request("PUT", f"{photos}/{name_of(name)}", host.token, data=sent)
        assert answer.status == expected
    assert await site.service.tables.store.photo_names(host.code) == set()
