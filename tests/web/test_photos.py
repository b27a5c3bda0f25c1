"""A family's photos: picked, cropped, paired, played, printed and saved."""

import json
import sqlite3
from contextlib import closing
from zipfile import ZipFile

import msgspec
import pytest
from playwright.sync_api import expect

from harness.launch import in_thread
from harness.proxy import Proxy
from playsnap.decks.pictures import photos_in
from playsnap.page.planning import edit_plan, first_plan
from playsnap.table.messages import Configure
from tests.axe import violations
from tests.photos import SAMPLES, SECRETS, SIDEWAYS, png
from tests.web.sandbox import PHONE

pytestmark = pytest.mark.slow

GRAN = {"name": "gran.jpg", "mimeType": "image/jpeg", "buffer": SIDEWAYS.read_bytes()}
HUGE, CLEAR = png("huge.png", (0, 255, 0), 5_000, 7_000), png("clear.png", (0, 0, 0, 0))
BROKEN = {"name": "IMG_7.heic", "mimeType": "image/heic", "buffer": b"no picture"}
CLASSIC = edit_plan(first_plan().plan, None, (), Configure({}, pace_ms=300)).plan
QUICK = msgspec.json.encode({"usual": CLASSIC}).decode()

# Near the top and near the foot, with each of red, green and blue as 0 or 1.
COLOURS = """(images) => images.map((image) => {
  const pen = new OffscreenCanvas(1, 4).getContext("2d");
  pen.drawImage(image, 0, 0, 1, 4);
  const at = (y) => pen.getImageData(0, y, 1, 1).data.slice(0, 3).map((it) => it >> 7).join("");
  return `${at(0)} ${at(3)}`;
})"""
STORED = """new Promise((done) => {
  indexedDB.open("snap-photos").onsuccess = ({ target }) => {
    const all = target.result.transaction("photos").objectStore("photos").getAll();
    all.onsuccess = () => done(all.result.map((bytes) => [...bytes]));
  };
})"""
DROP = """async ([kind, bytes]) => {
  const data = new DataTransfer();
  data.items.add(new File([new Uint8Array(bytes)], "brought.png", { type: "image/png" }));
  dispatchEvent(kind === "drop"
    ? new DragEvent(kind, { dataTransfer: data })
    : new ClipboardEvent(kind, { clipboardData: data }));
}"""
# Whether each card had its photo as it was laid, before any frame.
WATCH_CARDS = """() => {
  window.laid = [];
  new MutationObserver(() => {
    for (const card of document.querySelectorAll(".board .face[data-card]")) {
      const image = card.querySelector("img");
      laid.push(Boolean(image?.complete && image.naturalWidth));
    }
  }).observe(document.body, { subtree: true, childList: true });
}"""


def pick(device, *files):
    device.open_sheet("deck")
    device.button("Use your photos").click()
    device.page.locator("[type=file]").set_input_files(files)
    device.sees("Each matches its twin.")


def colours(device):
    return device.page.locator(".album img").evaluate_all(COLOURS)


def stored(device):
    return [bytes(photo) for photo in device.page.evaluate(STORED)]


def test_photos_are_played_on_a_slow_line_and_reach_only_those_let_in(sandbox):
    ann, sent = sandbox.open(), []
    ann.page.on("request", lambda it: it.method == "PUT" and sent.append(it.post_data_buffer))
    ann.page.evaluate("(plans) => localStorage['snap3:plans'] = plans", QUICK)
    ann.page.reload()
    pick(ann, GRAN, HUGE, CLEAR)
    ann.button("Ready").last.click()
    ann.button("Ready").click()
    ann.button("Invite friends").click()
    stranger, _ = sandbox.knock(ann.code, "stranger")
    assert sent == []

    with in_thread(Proxy(sandbox.server.port, 300)) as proxy:
        bob = sandbox.open(name="bob", size=PHONE, url=proxy.url, prefs={"oneSwitch": True})
        held = []
        bob.page.route("**/photos/*", lambda route: held.append(route))
        bob.page.goto(proxy.url + ann.invitation)
        bob.button("Join").click()
        bob.page.evaluate(WATCH_CARDS)
        ann.until(lambda: len(ann.setup["players"]) == 2)

        ann.button("Deal").click()
        ann.until(lambda: ann.press("Enter") or ann.setup.get("slow"))
        bob.sees("Waiting for 3 photos")
        assert [view["event"] for view in ann.news("view")] == ["deal"]

        bob.until(lambda: len(held) >= 3)
        for route in held:
            route.continue_()
        bob.page.unroute("**/photos/*")
        winners = ann.play_out(lambda: ann.press("Enter"), lambda _: ann.press("Space"))

        assert bob.until(lambda: bob.view.get("winners")) == winners
        assert set(bob.page.evaluate("laid")) == {True}
        assert stored(bob) == []
        bob.page.close()

    token = json.loads(stranger.page.evaluate("localStorage['snap3:settings']"))["token"]
    address = f"{ann.url}page/tables/{ann.code}/photos/{photos_in(ann.setup['faces'])[0]}"
    refusal = stranger.page.request.get(address, headers={"Authorization": f"Bearer {token}"})
    assert refusal.status == 403

    with closing(sqlite3.connect(sandbox.server.data / "snap.sqlite")) as db:
        served = [
            row[0] for row in db.execute("SELECT photo FROM photos WHERE code = ?", [ann.code])
        ]
    assert (len(served), set(served), set(served)) == (3, set(sent), set(stored(ann)))

    everything = b"".join(served) + json.dumps([ann.said, ann.heard]).encode()
    assert all(secret in GRAN["buffer"] and secret not in everything for secret in SECRETS)


def test_photos_are_cropped_paired_printed_saved_and_opened_elsewhere(sandbox):
    ann = sandbox.open(size=PHONE)
    pick(ann, GRAN, BROKEN, HUGE, CLEAR, GRAN)
    ann.sees("cannot read IMG_7.heic")
    for kind, colour in [("drop", (255, 255, 0)), ("paste", (0, 255, 255))]:
        ann.page.evaluate(DROP, [kind, list(png("", colour)["buffer"])])
    expect(ann.page.locator(".album img")).to_have_count(5)
    assert colours(ann) == ["100 001", "010 010", "111 111", "110 110", "011 011"]
    assert violations(ann.page) == []

    ann.button("Change Photo 1").click()
    ann.page.get_by_label("Zoom").press("End")
    for _ in range(20):
        ann.page.locator("canvas").press("ArrowDown")
    ann.page.get_by_label("Words to say").fill("Gran")
    ann.choose("A word")
    ann.page.get_by_label("The word").fill("mamie")
    assert violations(ann.page) == []
    ann.button("Done").click()

    ann.button("Change Photo 2").click()
    ann.choose("A photo")
    ann.choose("Photo 4")
    ann.button("Done").click()
    ann.button("Change Photo 4").click()
    ann.button("Leave it out").click()
    expect(ann.page.locator(".album li")).to_have_count(3)
    assert colours(ann) == ["100 100", "010 010", "110 110", "011 011"]
    ann.until(lambda: len(stored(ann)) == 4)

    ann.page.reload()
    ann.open_sheet("deck")
    ann.button("Share").click()
    ann.sees("A link cannot carry photos.")
    with ann.page.expect_download() as download:
        ann.button("Save as a file").click()
    with ZipFile(download.value.path()) as file:
        assert set(map(file.read, file.namelist()[1:])) == set(stored(ann))

    bob = sandbox.open(name="bob")
    bob.open_sheet("deck")
    bob.button("Your own").click()
    bob.page.locator("[type=file]").set_input_files(download.value.path())
    expect(bob.page.get_by_role("radio", name="My photos")).to_be_checked()
    assert stored(bob) == stored(ann)

    bob.button("Print").click()
    printed = bob.page.get_by_title("Print cards").content_frame.locator(".fronts [data-photo]")
    expect(printed).to_have_count(10)
    assert "image/jpeg" in printed.first.evaluate("(it) => getComputedStyle(it).content")
    bob.press("Escape")

    bob.button("Change").click()
    bob.button("Delete").click()
    bob.until(lambda: stored(bob) == [])
    bob.page.get_by_role("button", name="Put").click()
    bob.until(lambda: stored(bob) == stored(ann))


def test_a_backup_opens_and_is_saved_again_without_the_token(sandbox):
    ann = sandbox.open(size=PHONE)
    ann.button("Settings").click()
    ann.page.get_by_text("More").click()
    ann.page.locator("[type=file]").set_input_files(SAMPLES / "device-1.snapbackup")
    ann.sees("The backup has been added")

    with ann.page.expect_download() as download:
        ann.button("Save a backup").click()
    with ZipFile(download.value.path()) as file:
        contents, *photos = map(file.read, file.namelist())

    assert [deck["name"] for deck in json.loads(contents)["decks"]] == ["Family", "Pets"]
    assert (len(photos), b"token" in contents, b"ann-----" in contents) == (2, False, False)
