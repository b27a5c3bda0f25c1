"""Metrics count what happens, on their own port, and name nobody."""

from prometheus_client.parser import text_string_to_metric_families

from tests.server.client import Site


async def test_there_are_none_unless_they_are_asked_for(site):
    assert site.service.settings.metrics_port is None
    assert (await site.get("metrics")).content_type == "text/html"


async def test_they_count_tables_devices_and_writes_and_name_nobody(serve):
    site = await serve(metrics_port=0)
    host = await site.game()
    await host.send("host", do="pause")
    await host.hear("view", paused="host")
    await site.new_table()
    writes = (await site.service.tables.store.load(host.code)).version

    async with Site(site.url.with_port(site.service.settings.metrics_port)) as scraper:
        text = await (await scraper.get("metrics")).text()
        assert (await scraper.get("health")).status == 404
    assert (await site.get("metrics")).content_type == "text/html"

    samples = [each for family in text_string_to_metric_families(text) for each in family.samples]
    values = {(each.name, each.labels.get("outcome")): each.value for each in samples}
    assert [values[f"playsnap_{n}", None] for n in ("sockets", "tables", "stored_tables")] == [
        1,
        1,
        2,
    ]
    assert values["playsnap_write_seconds_count", "stored"] == writes
    assert values["playsnap_write_seconds_count", "failed"] == 0

    assert {label for each in samples for label in each.labels} == {"outcome", "le"}
    assert not any(secret in text for secret in ("Ada", host.name, "127.0.0.1"))
