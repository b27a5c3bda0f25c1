"""The table fills any screen, with nothing over anything else."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.web import scenes
from tests.web.sandbox import DESKTOP, PHONE, SIDEWAYS, TABLET, crowded

pytestmark = pytest.mark.slow

BOXES = """(selector) => [...document.querySelectorAll(selector)].map((part) => (
  { name: part.className, ...part.dataset, ...part.getBoundingClientRect().toJSON() }))"""

# Each card and animal that shows, and each run of words as it is set, with what must hold it.
TO_BE_READ = """() => {
  const shows = (element) => element.checkVisibility({ checkOpacity: true });
  const found = [];

  for (const part of document.querySelectorAll(".game :is(.card, .avatar, .round, .clock)")) {
    if (!shows(part) || part.closest(".slam")) continue;
    found.push([part, part.getBoundingClientRect(), part]);
  }

  const texts = document.createTreeWalker(document.querySelector(".game"), NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    const part = text.parentElement;
    if (!text.length || !shows(part)) continue;
    if (part.closest(".unseen, .avatar, .count, .slam")) continue;

    const range = document.createRange();
    range.selectNode(text);
    const { x, y, width, height } = range.getBoundingClientRect();

    // A line's box is taller than its letters.
    const spare = parseFloat(getComputedStyle(part).fontSize) * 0.15;
    const box = new DOMRect(x + spare, y + spare, width - 2 * spare, height - 2 * spare);
    found.push([part, box, part.closest(".card, .plate, .bar, button, .felt")]);
  }

  return found.map(([part, box, holder]) => ({
    name: part.ariaLabel ?? part.textContent,
    isInside: part !== holder && Boolean(part.closest(".card, .clock")),
    holder: holder.getBoundingClientRect().toJSON(),
    ...box.toJSON(),
  }));
}"""
TYPE_SIZES = "(all) => all.map((it) => parseFloat(getComputedStyle(it).fontSize))"
NARROW_WINDOW = (520, 800)
LEAST_CARD_PX = 36
LEAST_TARGET_PX = 44


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
    return across > 1 and down > 1


def is_within(part, room):
    return all(part[edge] >= room[edge] - 1 for edge in ["left", "top"]) and all(
        part[edge] <= room[edge] + 1 for edge in ["right", "bottom"]
    )


def check_all_can_be_read(device, size):
    parts = device.page.evaluate(TO_BE_READ)
    screen = {"left": 0, "top": 0, "right": size[0], "bottom": size[1]}
    apart = [part for part in parts if not part["isInside"]]

    assert len(apart) > 8
    pairs = combinations(apart, 2)
    assert [(one["name"], other["name"]) for one, other in pairs if overlap(one, other)] == [], size
    spilt = [p["name"] for p in parts if not (is_within(p, p["holder"]) and is_within(p, screen))]
    assert spilt == [], size


def check_the_nearest_cards_to_each_button_are_its_owners(device):
    def middles(selector):
        parts = device.page.evaluate(BOXES, selector)
        return [complex(p["x"] + p["width"] / 2, p["y"] + p["height"] / 2) for p in parts]

    animals = [seat["animal"] for seat in device.page.evaluate(BOXES, ".seat")]
    pads = [pad["animal"] for pad in device.page.evaluate(BOXES, ".pad")]
    mats = dict(zip(animals, middles(".mat"), strict=True))

    for animal, pad in zip(pads, middles(".pad"), strict=True):
        assert min(mats, key=lambda it, pad=pad: abs(mats[it] - pad)) == animal


def check_two_cards_are_large_and_close(cards, size):
    one, other = cards
    across, down = (
        abs(one[at] - other[at]) - one[by] for at, by in [("x", "width"), ("y", "height")]
    )

    assert one["height"] >= 0.4 * min(size), size
    assert max(across, down) <= 0.6 * one["width"], size


@pytest.mark.parametrize(
    ("seats", "deck", "touch"),
    [
        (["ann", "bob"], "cards", False),
        (["ann"] * 2, "words", True),
        (["ann"] * 2, "cards", False),
        (["ann"] * 4, "sums", True),
        (["ann"] * 4, "words", False),
        (["ann", *["bob"] * 7], "words", True),
        (["ann"] * 8, "cards", True),
        (["ann"] * 8, "sums", False),
    ],
    ids=["2", "2 around", "2 at keys", "4 around", "4 at keys", "8", "8 around", "8 at keys"],
)
def test_no_two_things_to_be_read_overlap(sandbox, seats, deck, touch):
    ann = scenes.table(sandbox, seats, deck, match=True, touch=touch)
    expect(ann.page.locator(".pile.pool")).to_have_count(3)

    for size in scenes.at_each_size(ann, [*scenes.SIZES, PHONE]):
        check_all_can_be_read(ann, size)

        cards = ann.page.evaluate(BOXES, ".mat .card")
        calls = ann.page.evaluate(BOXES, ".call")
        assert min(card["width"] for card in cards) >= LEAST_CARD_PX, size
        assert min(min(call["width"], call["height"]) for call in calls) >= LEAST_TARGET_PX

        if len(seats) == 2 and size in scenes.SIZES:
            check_two_cards_are_large_and_close(cards, size)
        if (seats.count("ann"), touch) in [(4, True), (8, False)] and size in [(390, 844), TABLET]:
            check_the_nearest_cards_to_each_button_are_its_owners(ann)

    scenes.race(ann, seats.count("ann"))
    for size in scenes.at_each_size(ann):
        check_all_can_be_read(ann, size)
        screen = {"left": 0, "top": 0, "right": size[0], "bottom": size[1]}
        shouted = ann.page.evaluate(BOXES, ".starburst, .reasons > *, .taken")
        assert [part for part in shouted if not is_within(part, screen)] == [], size
    expect(ann.page.locator(".taken .card")).to_have_count(2)


def test_eight_on_the_smallest_phone_can_be_read(sandbox):
    ann = scenes.lively(sandbox, ["ann", *[1] * 7], names=["Mia", "Isabella", "Oliver"])

    for size in scenes.at_each_size(ann, [scenes.SMALLEST]):
        check_all_can_be_read(ann, size)
        cards = ann.page.evaluate(BOXES, ".mat .card")
        names = ann.page.locator(".tag bdi").evaluate_all(TYPE_SIZES)

        assert len(cards) == len(names) == 8
        assert min(card["width"] for card in cards) >= 56
        assert min(names) >= 14


@pytest.mark.parametrize("players", [2, 6])
def test_a_television_is_filled_with_cards_and_their_players(sandbox, players):
    host = scenes.lively(sandbox, ["ann", *[1] * (players - 1)])
    television = scenes.television(sandbox, host)

    for width, height in scenes.at_each_size(television, [DESKTOP]):
        parts = television.page.evaluate(BOXES, ".mat, .sitter")
        assert max(p["right"] for p in parts) - min(p["left"] for p in parts) > 0.85 * width
        assert min(part["height"] for part in parts) > 0.2 * height


@pytest.mark.parametrize(
    ("players", "rules", "touch"),
    [
        (2, {"strict": True}, False),
        (4, {"preset": "animal"}, False),
        (8, {"preset": "animal"}, False),
        (8, {"preset": "animal"}, True),
    ],
    ids=["strict at keys", "4 animals at keys", "8 animals at keys", "8 animals by touch"],
)
def test_each_button_holds_its_words_and_its_key(sandbox, players, rules, touch):
    ann = scenes.table(sandbox, ["ann", *["bob"] * (players - 1)], touch=touch, **rules)
    expect(ann.page.locator(".call.pool")).to_be_visible()
    expect(ann.page.locator(".call.pool kbd")).to_be_visible(visible=not touch)

    for size in scenes.at_each_size(ann, [*scenes.SIZES, NARROW_WINDOW]):
        check_all_can_be_read(ann, size)


def test_what_a_seat_says_covers_no_name(sandbox):
    ann = scenes.table(sandbox, ["ann"] * 8)
    ann.page.evaluate(f"void ({scenes.FREEZE})('.bubble')")
    ann.react()
    ann.press("a")

    for size in scenes.at_each_size(ann):
        check_all_can_be_read(ann, size)
    expect(ann.page.locator(".bubble")).to_have_count(1)


def test_a_pool_moves_no_card(sandbox):
    ann = sandbox.resume(sandbox.rig(["ann"] * 2, ["2C 3C 4C", "5C 6C 2H"], ["flip"] * 2))
    ann.react()
    mats = ann.page.evaluate(BOXES, ".mat")
    ann.press("a")
    ann.press("Enter")  # a false snap is settled as the showing ends

    expect(ann.page.locator(".pile.pool")).to_have_count(1)
    assert ann.page.evaluate(BOXES, ".mat") == mats


@pytest.mark.parametrize("people", [3, 4])
def test_no_button_is_squeezed_in_a_narrow_window(sandbox, people):
    ann = sandbox.resume(sandbox.rig(["ann"] * people, *crowded(people), bench_flips=0), size=PHONE)

    widths = [button["width"] for button in ann.page.evaluate(BOXES, ".pad button")]
    assert min(filter(None, widths)) >= LEAST_TARGET_PX


def test_no_screen_spills_sideways_with_long_names(sandbox):
    ann = sandbox.open(sandbox.rig(["ann"] * 3, *crowded(3), bench_flips=0))
    ann.button("Players").click()
    ann.tile("Fox").click()
    ann.page.get_by_label("Name").fill("W" * 20)
    ann.button("Done").click()
    ann.press("Escape")

    for button, heading in [
        ("End now and count", "Play again"),
        ("Change the rules", "Rules and pace"),
    ]:
        ann.button(button).click()
        ann.sees(heading)

        for width, height in [PHONE, SIDEWAYS, TABLET, DESKTOP]:
            ann.page.set_viewport_size({"width": width, "height": height})
            panel = ann.page.evaluate(BOXES, ".seated, .results > :last-child")[0]
            parts = ann.page.evaluate(BOXES, "table, .tile, .results h1")
            assert max(part["right"] for part in parts) <= panel["right"] <= width
