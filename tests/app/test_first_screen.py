"""The app's first screen: before its engine has loaded, and its way to friends."""

from threading import Event

import pytest
from playwright.sync_api import expect

from appbuild.site import release
from harness.browsers import PATIENCE_S
from harness.file_host import FileHost
from playsnap.page.sharing import unpack_order
from tests.app.tab import PATIENCE_MS, Tab

pytestmark = pytest.mark.slow


def choose_short(tab):
    tab.press("Rules and pace")
    tab.page.get_by_role("radio", name="Short").click()
    tab.press("Ready")


def test_choices_made_while_the_engine_loads_show_at_once_and_are_dealt(context, files):
    may_load = Event()

    class Held(dict):
        def get(self, path):
            if path.endswith(".wasm"):
                may_load.wait(PATIENCE_S)
            return super().get(path)

    with FileHost(Held(files)) as host:
        tab = Tab(context, host.url)
        choose_short(tab)
        tab.sees("A small pack")
        tab.sees("Paste a link")
        expect(tab.page.get_by_text("friends")).to_have_count(0)

        tab.press("Play with a little one")
        tab.page.get_by_label("Little one’s name").fill("Mo")
        expect(tab.page.get_by_text("Far away")).to_have_count(0)
        tab.press("Deal")
        tab.sees("Getting Snap ready")

        may_load.set()
        tab.sees_flips(1)

    setup = tab.page.evaluate("heard.findLast((news) => news.type === 'setup')")
    assert [player["name"] for player in setup["players"]] == ["Mo", "Grown-up"]
    assert setup["rules"]["lively"]
    assert tab.faults == []


@pytest.mark.usefixtures("files")  # which fills the cache
def test_an_invitation_with_its_order_and_a_bare_code_both_go_to_the_hosted_snap(context):
    def order_offered():
        link = tab.page.get_by_role("link", name="Go to snap.test")
        address, packed = link.get_attribute("href", timeout=PATIENCE_MS).split("?#order=")
        tab.press("Close")
        assert address == "https://snap.test/snap/"
        return unpack_order(packed)

    with FileHost(release("https://snap.test/snap")) as host:
        tab = Tab(context, host.url)
        choose_short(tab)
        tab.press("Invite friends")
        assert order_offered().plan.short_pack

        tab.press("Play with a little one")
        tab.page.get_by_role("radio", name="Far away").click()
        tab.press("Invite")
        order = order_offered()

        context.route("https://snap.test/**", lambda route: route.fulfill(body="Hosted"))
        tab.page.reload()
        tab.press("Join friends")
        tab.page.get_by_role("textbox").fill("043 742")
        tab.press("Go")
        tab.page.wait_for_url("https://snap.test/snap/043742", timeout=PATIENCE_MS)

    assert (order.plan.kind, order.away) == ("little_one", "grown_up")
    assert order.deck.id == "everyday-things"
