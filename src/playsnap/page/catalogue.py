"""The choices that the page offers and the limits that it keeps, so that it repeats none."""

from msgspec import Struct

from playsnap.decks.built_in import FIRST_WORDS, NAMES, built_in
from playsnap.decks.columns import LANGUAGES
from playsnap.decks.deck import MAX_CHARACTERS, Deck
from playsnap.decks.lists import MAX_FILE_BYTES, MAX_LIST_CHARACTERS, MAX_UNPACKED_WORKBOOK
from playsnap.decks.pictures import MAX_PHOTO_BYTES, MAX_PHOTOS, PHOTO_SIZE
from playsnap.decks.topics import TOPICS, Topic
from playsnap.game.rules import PRESETS, Rules, choose_rules
from playsnap.page.planning import Planned, first_plan, little_ones_plan
from playsnap.page.shelf import MOST_PEOPLE
from playsnap.table.characters import CHARACTERS
from playsnap.table.choices import PACES
from playsnap.table.holds import CARD_READINGS, Holds
from playsnap.table.messages import SHOWINGS_KEPT
from playsnap.table.player import ANIMALS, CHARACTER_ANIMALS, MAX_NAME, RELIEF_BOT, USUAL_NAMES
from playsnap.table.referee import DOUBLE_TAP_MS


class Rung(Struct, frozen=True):
    bot: int
    animal: str
    picture: str


class Catalogue(Struct, frozen=True):
    """With a stored plan, it is all that the first screen needs."""

    presets: dict[str, Rules]
    animals: tuple[str, ...]
    usual_names: dict[str, str]
    ladder: tuple[Rung, ...]  # from the slowest
    paces: dict[str, int]
    decks: tuple[Deck, ...]  # playing cards first
    first_words: tuple[str, ...]  # the ids of those among them
    topics: tuple[Topic, ...]
    languages: tuple[str, ...]
    first_plan: Planned
    little_ones_plan: Planned
    words: bool  # whether a shouted word can be recognised
    guest_address: str  # of the first screen, for other devices, if they can reach a server
    most_people: int
    relief_bot: int
    longest_name: int
    longest_face: int
    longest_list: int
    largest_file: int
    largest_unpacked: int
    most_photos: int
    largest_photo: int
    photo_size: tuple[int, int]
    card_readings: int
    showings_kept: int
    double_tap_ms: int
    last_look_ms: int


def catalogue_of(holds: Holds, words: bool, guest_address: str = "") -> Catalogue:
    return Catalogue(
        presets={name: choose_rules(name) for name in PRESETS},
        animals=ANIMALS,
        usual_names=USUAL_NAMES,
        ladder=tuple(
            Rung(bot, each.animal, CHARACTER_ANIMALS[each.animal])
            for bot, each in CHARACTERS.items()
        ),
        paces=PACES,
        decks=tuple(map(built_in, NAMES)),
        first_words=tuple(FIRST_WORDS),
        topics=TOPICS,
        languages=LANGUAGES,
        first_plan=first_plan(),
        little_ones_plan=little_ones_plan(),
        words=words,
        guest_address=guest_address,
        most_people=MOST_PEOPLE,
        relief_bot=RELIEF_BOT,
        longest_name=MAX_NAME,
        longest_face=MAX_CHARACTERS,
        longest_list=MAX_LIST_CHARACTERS,
        largest_file=MAX_FILE_BYTES,
        largest_unpacked=MAX_UNPACKED_WORKBOOK,
        most_photos=MAX_PHOTOS,
        largest_photo=MAX_PHOTO_BYTES,
        photo_size=PHOTO_SIZE,
        card_readings=CARD_READINGS,
        showings_kept=SHOWINGS_KEPT,
        double_tap_ms=DOUBLE_TAP_MS,
        last_look_ms=holds.last_look_ms,
    )
