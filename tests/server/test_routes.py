"""What is served over plain HTTP, and to whom."""

import pytest
from aiohttp import WSServerHandshakeError
from yarl import URL

import playsnap
from playsnap.server.page_files import STATIC

PAGE = (STATIC / "index.html").read_bytes()
TYPES = {".js": "text/javascript", ".css": "text/css"}


@pytest.mark.parametrize("path", ["", "123456"])
async def test_the_page_is_at_the_root_and_at_an_invitation(site, path):
    response = await site.get(path)
    assert response.content_type == "text/html"
    assert await response.read() == PAGE


async def test_every_file_of_the_page_is_compressed_and_has_its_type(site):
    files = [file for file in STATIC.glob("web/*") if file.suffix in TYPES]
    on_wire = 0
    for file in files:
        path = f"web/{file.name}"
        response = await site.get(path)
        assert response.content_type == TYPES[file.suffix]
        assert response.headers["Content-Encoding"] in ("gzip", "deflate")
        assert await response.read() == file.read_bytes()
        on_wire += len(await (await site.get(path, auto_decompress=False)).read())

    assert on_wire < 0.6 * sum(file.stat().st_size for file in files)


async def test_a_client_that_cannot_decompress_gets_the_plain_file(site):
    response = await site.get("", headers={"Accept-Encoding": "identity"}, auto_decompress=False)
    assert await response.read() == PAGE


async def test_an_unchanged_file_is_not_sent_again_but_a_changed_one_is(site):
    tag = (await site.get("")).headers["ETag"]
    unchanged = await site.get("", headers={"If-None-Match": tag})
    assert (unchanged.status, await unchanged.read()) == (304, b"")

    changed = await site.get("", headers={"If-None-Match": '"older"'})
    assert await changed.read() == PAGE


@pytest.mark.parametrize("path", ["", "web/index.html", "web/none.js", "web/..%2Fpy.typed", "a/b"])
@pytest.mark.parametrize(
    "header", ["Accept: */*", "If-None-Match: *", 'If-Match: "x"', "Range: bytes=999999-"]
)
async def test_nothing_trails_an_answer_into_the_next(site, path, header):
    async with site.tcp() as (reader, writer):
        start = "HTTP/1.1\r\nHost: localhost\r\nAccept-Encoding: gzip"
        writer.write(f"GET /{path} {start}\r\n{header}\r\nConnection: close\r\n\r\n".encode())
        head, _, body = (await reader.read()).partition(b"\r\n\r\n")

    if b"chunked" in head:
        assert body.endswith(b"0\r\n\r\n")
    else:
        assert f"Content-Length: {len(body)}".encode() in head if body else b"200 OK" not in head


@pytest.mark.parametrize("path", ["web/", "web/..%2F__init__.py", "web/%2e%2e/__init__.py"])
async def test_only_the_pages_own_files_are_served(site, path):
    async with site.session.get(URL(f"{site.root}/{path}", encoded=True)) as response:
        assert response.status in (403, 404)


@pytest.mark.parametrize("path", ["", "web/index.html", "health", "no/such", "v1/tables/1/record"])
async def test_every_answer_has_a_strict_policy(site, path):
    headers = (await site.get(path)).headers
    policy = headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "'unsafe-" not in policy  # it allows only our own WebAssembly, which reads old files
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert "Server" not in headers


async def test_the_page_is_told_its_choices(site):
    catalogue = await (await site.get("page/catalogue")).json()
    assert catalogue["presets"]["slap"]["call"] == "slap"
    assert catalogue["first_plan"]["advice"]["can_deal"]


async def test_a_record_is_offered_only_once_the_game_is_over(site):
    host = await site.game()
    await host.plays_on()
    for route in ("record", "scores"):
        assert (await site.get(f"v1/tables/{host.code}/{route}", token=host.token)).status == 403

    await host.send("host", do="count")
    end = await host.hear("view", event="count")
    record = await site.get(f"v1/tables/{host.code}/record")
    assert playsnap.replay(await record.read()).winners == end["winners"]
    scores = await (await site.get(f"v1/tables/{host.code}/scores")).json()
    assert [score["held"][0] for score in scores] == [26, 26]


async def test_a_locked_tables_record_needs_a_token(site):
    host = await site.game()
    await host.send("host", do="count")
    await host.send("configure", locked=True)
    await host.sync()

    path = f"v1/tables/{host.code}/record"
    assert (await site.get(path)).status == 403
    assert (await site.get(path, token=host.token)).status == 200


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:8000", 200),
        ("192.168.1.9:7627", 200),
        ("[::1]:7627", 200),
        ("SNAP.test", 200),
        ("other.test", 403),
        ("localhost.other.test", 403),
        ("127.0.0.1.other.test", 403),
        ("localhost:port", 403),
        ("[", 403),
    ],
)
async def test_only_its_own_host_names_are_served(serve, host, status):
    site = await serve(public_url=URL("https://snap.test/"))
    assert (await site.get("health", headers={"Host": host})).status == status


@pytest.mark.parametrize("origin", ["https://other.test", "http://127.0.0.1:1", "null", "http://["])
async def test_another_site_can_neither_make_a_table_nor_join_one(site, origin):
    assert (await site.post("v1/tables", headers={"Origin": origin})).status == 403
    with pytest.raises(WSServerHandshakeError, match="403"):
        await site.connect(await site.new_table(), origin=origin)


async def test_its_own_and_its_public_origin_may_join(serve):
    site = await serve(public_url=URL("https://snap.test/games/snap/"))
    for origin in (str(site.url.origin()), "https://snap.test"):
        device = await site.join(await site.new_table(), origin=origin)
        assert device.last("setup")["host"] == device.name


@pytest.mark.parametrize(
    ("host", "origin", "status"),
    [
        ("snap.test", "https://snap.test", 200),
        ("snap.home:7627", "http://snap.home:7627", 200),
        ("attic.home", "https://attic.home:8443", 200),  # nginx leaves the port out
        ("snap.home", "https://snap.home:8443", 403),
        ("cellar.home", "https://snap.home", 403),
    ],
)
async def test_it_answers_to_each_of_its_names(serve, host, origin, status):
    names = [URL("//snap.home"), URL("//attic.home:8443")]
    site = await serve(public_url=URL("https://snap.test/"), names=names)
    assert (await site.post("v1/tables", headers={"Host": host, "Origin": origin})).status == status
