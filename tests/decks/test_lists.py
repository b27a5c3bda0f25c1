"""Lists as people bring them."""

from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playsnap import text
from playsnap.decks.deck import MAX_FACES, MAX_GROUPS, Deck, checked, deck_of
from playsnap.decks.lists import Layout, read_list, write_list
from playsnap.game.errors import InvalidError

SAMPLES = Path(__file__).parents[1] / "samples/lists"
PETS = [["cat", "chat"], ["dog", "chien"]]


def groups(written):
    return [list(group) for group in read_list(written).deck.groups]


@pytest.mark.parametrize(
    ("file", "expected"),
    [
        ("pasted.txt", [["horse", "cheval"], ["cow", "vache"], ["star", "étoile"]]),
        ("spreadsheet.csv", [["1/10", "0,1", "10%"], ["3/10", "0,3"], ["7/10", "0,7", "70%"]]),
        ("headings.csv", [["moon", "🌙"], ["cake, iced", "🎂"], ["boat", "⛵"]]),
        ("flashcards.txt", [["small", "tiny, wee"], ["loud", "noisy; rowdy"]]),
    ],
)
def test_a_file_as_it_was_saved(file, expected):
    assert groups((SAMPLES / file).read_bytes().decode()) == expected


@pytest.mark.parametrize(
    "written",
    [
        "cat = chat\n\n  dog=chien  \n",
        "cat | chat\rdog | chien",
        "cat\uff0cchat\ndog\uff0cchien",
        '"cat" ; "chat"\n"dog" ; "chien" ',
        "sep=;\ncat;chat;;\n;;;\ndog;chien;;",
        "\n\nPets\nYear 3\n\nENGLISH, French\ncat, chat\ndog, chien",
        "Pets, week 2\ncat\tchat\ndog\tchien",
        "\tcat\t\tchat\n\tdog\t\tchien",
        "c\u200bat,\u202echat\u00a0\ndog,chien\ndog,chien",
        pytest.param("cat,chat\ndog,chien\n" + ",\n" * 65_000, id="empty rows"),
        pytest.param("cat,chat" + "," * 16_000 + "\ndog,chien" + " " * 999, id="empty cells"),
        pytest.param("cat,chat\ndog," + "\u200b" * 999 + "chien", id="invisible"),
        "cat \u2013 chat\ndog- chien",
        "cat\u2014chat\ndog -- chien",
        "1.\xa0cat\xa0-\xa0chat\n2. dog - chien",
        "```csv\ncat,chat\ndog,chien\n```",
        "cat -> chat\ndog → chien",
        "cat => chat\ndog => chien",
        "Pets:\ncat:chat\ndog : chien",
        "\uf0b7\tcat - chat\n\uf0b7\tdog - chien",
        "a) cat: chat\nb) dog: chien",
        "1.cat\tchat\n2.dog\tchien",
        "# Pets\n\n* **cat** - `chat`\n* **dog** - `chien`",
        "Neno | Maana\n:--- | ---:\ncat | chat\ndog | chien",
        "Wort;Übersetzung\ncat;chat\ndog;chien",
        "Word,Meaning\ncat,chat\nWord,Meaning\ndog,chien",
        "cat, =, chat\ndog, =, chien",
        "English,Klingon\ncat,chat\ndog,chien",
        "Unit,Word,Meaning\n1,cat,chat\n2,dog,chien",
        "Pets,cat,chat\nPets,dog,chien",
        "Pets,cat,chat\n,dog,chien",
        "#html:true\n&#99;at,ch&#x61;t\ndog,chien",
    ],
)
def test_one_list_in_many_forms(written):
    assert groups(written) == PETS


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("1/2 = 0,5\n1/4 = 0,25", [["1/2", "0,5"], ["1/4", "0,25"]]),
        ("big=large, huge\nwee=small, tiny", [["big", "large, huge"], ["wee", "small, tiny"]]),
        ("fast; swift,quick\nsad; low,glum", [["fast; swift", "quick"], ["sad; low", "glum"]]),
        ("2x=4\tx=2\n2x=6\tx=3", [["2x=4", "x=2"], ["2x=6", "x=3"]]),
        ('one\n"oh, no"\ntwo', [["one"], ["oh, no"], ["two"]]),
        ("cat,chat\ntaxi,\ndog,chien", [["cat", "chat"], ["taxi"], ["dog", "chien"]]),
        ("back\nfront\nside", [["back"], ["front"], ["side"]]),
        ("Week 3\n\nwho\nwhy", [["who"], ["why"]]),
        ('5",<b>&amp;\n#,قطة', [['5"', "<b>&amp;"], ["#", "قطة"]]),
        ("9 - 2 = 7\n8 - 3 = 5", [["9 - 2", "7"], ["8 - 3", "5"]]),
        ("3 x 4,=,12\n2 x 5,=,10\nsix,,6", [["3 x 4", "12"], ["2 x 5", "10"], ["six", "6"]]),
        ("3:00\n4:30", [["3:00"], ["4:30"]]),
        ("3:00: three\n4:30 : later", [["3:00", "three"], ["4:30", "later"]]),
        ("- = minus\n+ = plus", [["-", "minus"], ["+", "plus"]]),
        ("• • = 2\n• • • = 3", [["• •", "2"], ["• • •", "3"]]),
        ("1. = erste\n2. = zweite", [["1.", "erste"], ["2.", "zweite"]]),
        ("1.5 = 3/2\n2.5 = 5/2", [["1.5", "3/2"], ["2.5", "5/2"]]),
        ("word,mot\nday,jour", [["word", "mot"], ["day", "jour"]]),
        ("English,Saesneg\nWelsh,Cymraeg", [["English", "Saesneg"], ["Welsh", "Cymraeg"]]),
        ("well-known\nT-shirt\nyes - no", [["well-known"], ["T-shirt"], ["yes - no"]]),
        ("May = mai\nmay = peut", [["May", "mai"], ["may", "peut"]]),
        ("☀️ = sun\nx = y\n☀ = soleil", [["☀️", "sun", "soleil"], ["x", "y"]]),
        ("a = b\nc = d\ne = f\nd = a", [["a", "b", "c", "d"], ["e", "f"]]),
    ],
)
def test_a_face_is_kept_whole_and_rows_that_share_one_are_one_group(written, expected):
    assert groups(written) == expected


def test_whatever_is_not_made_a_card_is_noted():
    reading = read_list(
        "Pets\nEnglish,French,Notes\ncat,chat,new\ndog,chien,new\ncat,minou", "a file's name"
    )

    assert (reading.deck.name, reading.deck.language) == ("Pets", "fr")
    assert reading.notes == (
        "Row 1, “Pets”, is taken for a title.",
        "Row 2, “English, French, Notes”, is taken for headings.",
        "The column “Notes” is left out.",
        "Rows that share a face are put together, since they must match.",
    )
    assert all(note.code for note in reading.notes)


def test_each_face_has_the_language_of_its_column():
    deck = read_list("Türkçe;İngilizce;Picture\nelma;apple;🍎\n;pear;🍐\nalma;apple;").deck

    assert deck.groups == (("elma", "apple", "🍎", "alma"), ("pear", "🍐"))
    assert (deck.language, deck.languages) == ("tr", (("tr", "en", "", "tr"), ("en", "")))
    assert deck.cover_with(["pear", "alma"]).languages == {"apple": "en", "pear": "en"}


@pytest.mark.parametrize(
    ("written", "layout", "expected"),
    [
        ("Neno,Maana\ncat,chat\ndog,chien", Layout(headings=True), PETS),
        ("front,back\nup,down", Layout(headings=False), [["front", "back"], ["up", "down"]]),
        ("1,cat,chat\n2,dog,chien", Layout(kept={1: False}), PETS),
        ("1.\tfirst\n2.\tnext", Layout(kept={0: True}), [["1.", "first"], ["2.", "next"]]),
        ("1/2 - 0.5\n1/5 - 0.2", Layout(sign="-"), [["1/2", "0.5"], ["1/5", "0.2"]]),
        ("x - y\ny - z, too", Layout(sign=""), [["x - y"], ["y - z, too"]]),
        (f"cat,chat\nfox,{'x' * 41}\ndog,chien", Layout(drops_long=True), PETS),
    ],
)
def test_what_a_person_chose_is_obeyed(written, layout, expected):
    assert list(map(list, read_list(written, layout=layout).deck.groups)) == expected


@pytest.mark.parametrize(
    ("written", "why"),
    [
        ("", "at least 2 rows"),
        ("a = b\nb = c", "at least 2 rows that share no face"),
        ("cat,chat\n\ndog chien\nfox,renard", "Row 3 has no “,”"),
        ("cat=chat\ndog,chien\nfox=renard", "Row 2 has no “=”"),
        ("one\ntwo\noh, no\nthree", "Row 3 has a “,”"),
        ("2x=4,x=2\n2x=6,x=3", "Row 1 could be parted at “=” or at “,”"),
        ('cat,chat\n"dog,chien\nfox,renard', 'Row 2: a face that begins with "'),
        ("cat,chat\nsummer,\ufffdt\ufffd", "Row 2 cannot be read"),
        ("#separator: both\na\nb", "Row 1: the separator"),
        ("#language: the French one\na\nb", "not a language's code"),
        (f"a\n{'é' * 41}", "Row 2: .* longer than 40"),
        (f"{'a' * 41}\nb\n{'c' * 41}", "40 characters: 1 .“a+…”., 3 .“c+…”"),
        ("cat - chat\nfox\ndog - chien", "Row 2 has no “-”"),
        ("a\nb" + "\u0301" * 300, "Row 2: .* longer than 40"),
        ("a,b\n" + ",".join(map(str, range(MAX_FACES + 1))), "Row 2 has more than 12"),
        ("\n".join(f"{n}=same" for n in range(20)), "Row 12, with the rows that share"),
        ("\n".join(map(str, range(MAX_GROUPS + 1))), "Row 201: .* at most 200 groups"),
        ("a\n" * 3_001, "at most 3,000 rows"),
        ("a\n" + "\n" * 10_000 + "b", "within 10,000 lines"),
        ("#tags column:1\n" * 10_000 + "a\nb", "within 10,000 lines"),
        ("\t|;=,\n" * 9_000, "at most 3,000 rows"),
        ("a,b\n" + "c," * 10_000, "at most 10,000 cells"),
        ("a\n" + "b" * 150_000, "Row 2 is longer than a whole deck"),
        ("a\nb" + "\u0301\u0323" * 45_000, "Row 2: .* longer than 40"),
        ("a\n" + "u\u0308\u0304" * 1_000, "Row 2: .* longer than 40"),
        ("#html:true\na\n&#" + "9" * 5_000, "Row 3: “&#999.* longer than 40"),
        ("a" * 10**7, "at most 200,000 characters"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_list_is_refused_with_the_cause_and_the_row(written, why):
    with pytest.raises(InvalidError, match=why):
        read_list(written)


def test_the_largest_list_that_a_teacher_is_promised():
    rows = [[f"{row} {cell} ".ljust(40, "x") for cell in range(8)] for row in range(MAX_GROUPS)]

    assert groups("\n".join(map("\t".join, rows))) == rows


SIGNS = st.sampled_from(['"', "#name:", "sep=", *"\t|;=,#", "Term"])
FACES = st.lists(st.text(max_size=4) | SIGNS, min_size=1, max_size=3).map("".join)
LANGUAGES = st.lists(st.lists(st.sampled_from(["", "en", "zh-HK"]), max_size=3), max_size=3)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.lists(FACES, max_size=3), min_size=2, max_size=4), FACES, LANGUAGES)
def test_any_deck_is_sound_and_is_read_back_from_its_file(rows, name, languages):
    deck = deck_of(enumerate([*rows, ["one more"], ["and another"]]), name, "pt-BR", languages)

    looks = [text.visible(face) for group in deck.groups for face in group]
    assert len(set(looks)) == len(looks)
    for row in rows:
        wanted = {text.visible(text.clean(cell)) for cell in row} - {""}
        assert any(wanted <= set(map(text.visible, group)) for group in deck.groups)
    assert read_list(write_list(deck)).deck == checked(deck) == deck


def test_a_first_face_that_looks_like_a_setting_is_read_back():
    deck = Deck("Odd", (("#name: x",), ("sep=;",)))

    assert read_list(write_list(deck)).deck == deck


def test_a_damaged_list_is_read_soundly_or_refused_in_one_line():
    random, outcomes = Random(1), set()
    samples = [file.read_text("utf-8", "ignore") for file in sorted(SAMPLES.iterdir())]
    pieces = [
        *'\t|;=,"#\n\r <>&\0\u200d\u202e\ud800\u0301\x1b',
        "#separator:",
        "#html:true\n",
        "sep=",
        *(" - ", ": ", "1. ", "- ", "**", "|--|", "#language: fr en", "English", "Topic"),
    ]

    layouts = [Layout()] * 4 + [Layout(sign, kept={0: True, 2: False}) for sign in "-:, "]

    for _ in range(3_000):
        written = list(random.choice(samples))
        for _ in range(random.randint(1, 6)):
            at = random.randrange(len(written) + 1)
            written[at : at + random.randrange(4)] = random.choice(pieces)

        try:
            deck = read_list("".join(written), layout=random.choice(layouts)).deck
        except InvalidError as error:
            message = str(error)
            assert message == text.clean(message)
            outcomes.add(InvalidError)
        else:
            assert read_list(write_list(deck)).deck == deck
            outcomes.add(Deck)

    assert outcomes == {Deck, InvalidError}
