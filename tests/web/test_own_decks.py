"""A teacher's own list: written, kept, shared and played."""

import json
from pathlib import Path
from random import Random
from zipfile import ZipFile

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from playsnap.decks.link import Lesson, unpack
from playsnap.decks.lists import read_list
from playsnap.game.rules import Rules
from playsnap.page.sharing import share
from tests.axe import violations
from tests.web.sandbox import PHONE
from tests.web.test_photos import QUICK

pytestmark = pytest.mark.slow

SAMPLES = Path(__file__).parents[1] / "samples"
LINK = (SAMPLES / "link-1.txt").read_text().strip()
PASTED = "Week 3\nEnglish\tFrench\nred\trouge\ncat\tle chat\n<b>dog\tle chien\n"


def paste(device, written):
    device.open_sheet("deck")
    device.button("Your own").click()
    device.page.get_by_label("Type or paste a list").fill(written)


def test_a_pasted_list_is_played_to_its_end_on_two_devices(sandbox):
    ann = sandbox.open()
    ann.page.evaluate("(plans) => localStorage['snap3:plans'] = plans", QUICK)
    ann.page.reload()
    ann.button("Invite friends").click()
    ann.sees("Scan to join")
    bob = sandbox.open(ann.invitation, name="bob", size=PHONE, prefs={"oneSwitch": True})
    bob.button("Join").click()

    paste(ann, PASTED)
    ann.sees("Row 1, “Week 3”, is taken for a title.")
    ann.button("Drop red, rouge").dblclick(delay=60)
    ann.sees("2 rows")
    ann.button("Use this deck").click()
    ann.button("Ready").click()
    bob.sees("Week 3")

    ann.button("Deal").click()
    ann.until(lambda: ann.news("view"))
    winners = ann.play_out(lambda: ann.press("Enter"), lambda _: ann.press("Space"))

    assert bob.until(lambda: bob.view.get("winners")) == winners
    assert {frozenset(faces) for faces in bob.setup["faces"]} == {
        frozenset(["cat", "le chat"]),
        frozenset(["<b>dog", "le chien"]),
    }
    assert ann.verdicts[0]["snaps"]


def test_a_file_is_opened_mended_kept_saved_deleted_and_put_back(sandbox):
    ann = sandbox.open(size=PHONE)
    paste(ann, "a = b\nc\nd = e")
    ann.sees("Row 2 has no “=”")

    written = "été\tsummer\nhiver\twintr\n".encode("utf-16")
    file = {"name": "Seasons.txt", "mimeType": "text/plain", "buffer": written}
    ann.page.locator("[type=file]").set_input_files(file)
    ann.button("Change hiver, wintr").click()
    ann.page.get_by_label("Face 2").fill("winter")
    ann.press("Enter")
    ann.button("Use this deck").click()
    expect(ann.page.get_by_role("radio", name="Seasons")).to_be_checked()

    ann.page.reload()
    ann.open_sheet("deck")
    ann.choose("Seasons")
    ann.button("Change").click()
    with ann.page.expect_download() as download:
        ann.button("Save as a file").click()
    with ZipFile(download.value.path()) as file:
        [saved] = json.loads(file.read(file.namelist()[0]))["decks"]
    assert (saved["name"], saved["groups"]) == ("Seasons", [["été", "summer"], ["hiver", "winter"]])

    ann.button("Delete").click()
    expect(ann.page.get_by_role("radio", name="Playing cards")).to_be_checked()
    ann.page.get_by_role("button", name="Put").click()
    expect(ann.page.get_by_role("radio", name="Seasons")).to_be_checked()


def test_columns_are_chosen_and_their_languages_reach_the_cards(sandbox):
    ann = sandbox.open(size=PHONE)
    paste(ann, "")
    ann.page.locator("[type=file]").set_input_files(SAMPLES / "lists/excel-on-windows.csv")
    ann.sees("windows-1252 is a guess")
    expect(ann.button("Change süß, sweet")).to_be_visible()

    rows = ["Jina,Neno,Maana", "a,paka,cat", f"b,la,{'no ' * 20}", "c,mbwa,dog", f"d,{'e' * 41},e"]
    ann.page.get_by_label("Type or paste a list").fill("\n".join(rows))
    ann.button("Leave those 2 rows out").click()
    ann.page.get_by_label("The first row is headings").check()
    ann.page.get_by_role("checkbox", name="Jina a, b, c").uncheck()
    ann.page.get_by_label("Language of “Neno”").select_option("Swahili")
    ann.page.get_by_label("Language of “Maana”").select_option("English")
    assert violations(ann.page) == []

    ann.page.reload()
    ann.open_sheet("deck")
    ann.button("Your own").click()
    ann.button("Change mbwa, dog").click()
    ann.page.get_by_label("Face 2").fill("hound")
    ann.button("Done").click()
    ann.button("Use this deck").click()
    ann.button("Ready").click()
    ann.button("Play").click()

    card = ann.page.locator(".face[data-card]").first
    ann.until(lambda: ann.press("Enter") or card.count())
    face, language = card.evaluate("(card) => [card.ariaLabel, card.lang]")
    assert language == {"paka": "sw", "mbwa": "sw", "cat": "en", "hound": "en"}[face]
    assert ann.setup["deck"]["languages"] == {"cat": "en", "hound": "en"}


@pytest.mark.parametrize("rules", [Rules(lively=True, call="slap"), Rules()])
def test_a_link_that_a_messenger_escaped_carries_all_that_was_shared(sandbox, rules):
    deck = read_list("French,English\nchat,cat\nchien,dog").deck
    lesson = Lesson(deck, 2_500, rules, short_pack=True, even_up=True)
    ann = sandbox.open(share(lesson, "").link.replace("#", "%23"))
    ann.sees("is ready")
    ann.open_sheet("deck")
    ann.button("Share").click()

    link = ann.page.get_by_label("The link", exact=True).input_value()
    again = unpack(link.partition("#deck=")[2])
    assert replace(again, deck=replace(again.deck, id="")) == lesson
    assert ann.page.url == ann.url


def test_a_row_that_is_corrected_is_saved_and_an_earlier_table_deals_it(sandbox):
    ann = sandbox.open()
    paste(ann, "cat = chat\ndog = chein")
    ann.button("Use this deck").click()
    ann.button("Ready").click()
    ann.button("Play").click()
    table = ann.invitation
    ann.until(lambda: ann.news("view"))

    ann.page.goto(ann.url)
    ann.open_sheet("deck")
    ann.button("Change").click()
    ann.button("Change dog, chein").click()
    ann.page.get_by_label("Face 2").fill("chien")
    ann.button("Done").click()
    expect(ann.button("Change dog, chien")).to_be_visible()
    assert violations(ann.page) == []

    ann.page.goto(ann.url + table)
    ann.button("End now and count").click()
    ann.button("Play again").click()
    ann.until(lambda: any("chien" in faces for faces in ann.setup["faces"]))


def test_a_link_sets_up_a_page_that_is_open_already(sandbox):
    teacher = sandbox.open(f"%23deck={LINK}", name="teacher")  # as some messengers send it
    teacher.sees("is ready")
    teacher.open_sheet("deck")
    teacher.button("Share").click()
    expect(teacher.page.get_by_role("img", name="A QR code of the link")).to_be_visible()
    address, _, packed = (
        teacher.page.get_by_label("The link", exact=True).input_value().partition("#")
    )
    assert address == "http://snap.test/?"

    pupil = sandbox.open(name="pupil", size=PHONE)
    paste(pupil, "half = typed\nnot = kept")
    pupil.page.goto(f"{pupil.url}%23{packed[:-9]}")
    pupil.sees("This link is damaged or cut short.")
    pupil.page.goto(f"{pupil.url}#{packed}")
    pupil.sees("is ready")
    pupil.faults = [fault for fault in pupil.faults if "status of 400" not in fault]

    assert pupil.page.url == pupil.url
    for words in (".home .length", ".big-picture.deck"):
        expect(pupil.page.locator(words)).to_have_text(teacher.page.locator(words).text_content())

    pupil.page.reload()
    pupil.open_sheet("deck")
    pupil.button("Your own").click()
    expect(pupil.page.get_by_label("Type or paste a list")).to_have_value(
        "half = typed\nnot = kept"
    )


def test_the_largest_list_is_dealt_and_is_too_long_for_a_qr_code(sandbox):
    random = Random(1)
    rows = [" = ".join(random.randbytes(20).hex() for _ in range(12)) for _ in range(200)]

    ann = sandbox.open()
    paste(ann, "\n".join(rows))
    ann.button("Use this deck").click()
    expect(ann.page.get_by_role("radio", name="My deck")).to_be_checked()
    ann.button("Share").click()
    ann.sees("too long for a QR code")

    ann.page.goto(
        ann.page.get_by_label("The link").input_value().replace("http://snap.test/", ann.url)
    )
    ann.sees("is ready")
    ann.button("Play").click()
    ann.until(lambda: ann.news("view"))
    assert (ann.setup["deck"]["name"], ann.setup["deck"]["groups"]) == ("My deck", 200)
