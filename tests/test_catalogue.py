from gettext import c2py
from io import StringIO
from pathlib import Path

import pytest
from babel import Locale
from babel.messages import Catalog
from babel.messages.pofile import read_po

from scripts import messages, words


def found(name, source):
    return [message[1:4] for message in messages.messages_in(Path(name), source)]


@pytest.fixture(scope="module")
def source():
    return messages.template()


def test_the_template_has_the_words_of_the_source(source):
    written = words.TEMPLATE.read_text(encoding="utf-8")
    is_fresh = written == words.text_of(source)
    catalogue = read_po(StringIO(written), abort_invalid=True)

    assert is_fresh, "run: python scripts/words.py"
    assert catalogue.get("{seconds} s")
    assert catalogue.get("Half a shout doesn’t count.")
    assert catalogue.get("{count} hour").id == ("{count} hour", "{count} hours")
    assert catalogue.get("The host has not let you in.", context="turned_away")
    assert catalogue.get("Little one", context="child")
    assert catalogue.get("First words", context="deck")


def test_every_language_is_whole(source):
    faults = {code: list(words.faults(words.catalogue_of(code), source)) for code in words.codes()}

    assert set(faults) >= {"es", "fr", "de", "pt", "pl", "ar", "hi", "zh", "ja"}
    assert {code: found for code, found in faults.items() if found} == {}


WINS, CARDS = "*{name}* wins!", ("A card", "{count} cards")
POLISH = {WINS: "Wygrywa *{name}*!", CARDS: ("Karta", "{count} karty", "{count} kart")}


@pytest.mark.parametrize(
    ("changes", "flags", "faults"),
    [
        ({}, [], []),
        ({WINS: None}, [], ["missing"]),
        ({WINS: ""}, [], ["missing"]),
        ({"Gone": "Nie ma"}, [], ["stale"]),
        ({}, ["fuzzy"], ["stale", "stale"]),
        ({CARDS: None, ("A card", "{count} tiles"): POLISH[CARDS]}, [], ["stale"]),
        ({WINS: "Wygrywa *{imię}*!"}, [], ["wrong blank"]),
        ({WINS: "Wygrywa *{name}* {!"}, [], ["wrong blank"]),
        ({WINS: "Wygrywa *{name}!"}, [], ["wrong stars"]),
        ({CARDS: ("Karta", "Karty", "{count} kart")}, [], ["wrong blank"]),
        ({CARDS: ("Karta", "{count} karty")}, [], ["missing plural form"]),
        ({CARDS: ("Karta", "", "{count} kart")}, [], ["missing plural form"]),
    ],
)
def test_what_a_language_lacks_is_named(changes, flags, faults):
    english, polish = Catalog(), Catalog("pl")
    for id in POLISH:
        english.add(id)
    for id, text in (POLISH | changes).items():
        if text is not None:
            polish.add(id, text, flags=flags)

    assert [fault.partition(":")[0] for fault in words.faults(polish, english)] == faults


@pytest.mark.parametrize("code", words.codes())
def test_a_languages_plural_forms_are_those_that_browsers_have(code):
    """Or the page would show one form for numbers that the sheet tells apart."""
    form, category = c2py(words.catalogue_of(code).plural_expr), Locale.parse(code).plural_form
    pairs = {(form(count), category(count)) for count in range(200)}

    assert len(pairs) == len(dict(pairs)) == len({name for _, name in pairs})


def test_words_are_found_wherever_the_page_has_them():
    source = """
        const View = <T,>({ at }: Props<T>) => (
          <p title={t("Ada's")} class={`a ${at ? `${t('Say "Snap"')}` : format(at.t("no"))}`}>
            It's {t("{name} wins!", { name: t("Fox") })} {[...t("Snap")]}
            {tn(
              "{count} card",
              "{count} cards",
              at.length,
            )}
          </p>
        );"""

    assert found("view.tsx", source) == [
        *((text, None, None) for text in ("Ada's", 'Say "Snap"', "{name} wins!", "Fox", "Snap")),
        ("{count} card", "{count} cards", None),
    ]


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.ts", "t(words)"),
        ("a.ts", 't("You " + verb)'),
        ("a.ts", "t(`${name} wins`)"),
        ("a.tsx", 't(won ? "Yes" : "No")'),
        ("a.ts", 'tn("A card", many, 2)'),
        ("a.py", 'say("wins", f"{name} wins")'),
        ("a.py", 'say(code, "No.")'),
        ("a.py", "wording.t(words)"),
        ("a.jinja", '{{ t("You " ~ verb) }}'),
        ("a.jinja", '{{ tn("A card", many, 2) }}'),
    ],
)
def test_words_that_are_not_a_literal_are_refused(name, source):
    with pytest.raises(messages.WordsError, match=f"{name}:2: .* plain literals"):
        found(name, f"\n{source}")


@pytest.mark.parametrize(
    "source",
    [
        'say("full", "Full."); say("full", "No room.")',
        'tn("A card", "Cards", 2); tn("A card", "Some cards", 2)',
        'tn("A card", "Cards", 2); t("A card")',
    ],
)
def test_one_key_cannot_have_two_texts(source):
    with pytest.raises(messages.WordsError, match="two texts"):
        messages.check(messages.messages_in(Path("a.py"), source))
