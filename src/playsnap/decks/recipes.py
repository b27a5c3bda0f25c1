"""A made deck is a recipe: a topic, a level and what was picked. Each deal is made from it."""

from functools import lru_cache
from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from playsnap import text
from playsnap.decks.topics import MAKERS, TABLES, TOPICS
from playsnap.game.cards import RANKS, SUITS, Faces
from playsnap.game.errors import InvalidError
from playsnap.words import say

MADE = "made:"  # what an id begins with
BY_ID = {topic.id: topic for topic in TOPICS}

Short = Annotated[str, Meta(max_length=40)]


class Recipe(Struct, frozen=True):
    """Links and devices keep it, so a topic's levels keep their numbers."""

    topic: Short
    level: int = 1
    picks: Annotated[tuple[Short, ...], Meta(max_length=40)] = ()  # tables, or letters


# These were lists once. Stored plans know them by these ids and names.
NAMED = {
    Recipe("adding"): ("sums-to-ten", "Sums to ten"),
    Recipe("times-tables", 2, TABLES): ("times-tables", "Times tables"),
    Recipe("fractions", 4): ("fractions", "Fractions"),
}


def sound_recipe(recipe: Recipe) -> Recipe:
    """With its picks in their usual order, so that one deck has one id."""
    topic = BY_ID.get(recipe.topic)
    if not topic:
        raise InvalidError(say("recipe_topic", "This Snap cannot make that kind of deck."))
    if not 1 <= recipe.level <= len(topic.levels):
        raise InvalidError(
            say("recipe_level", "The last level of this topic is {most}.", most=len(topic.levels))
        )
    if odd := next((f"“{pick:.20}”" for pick in recipe.picks if pick not in topic.choices), ""):
        raise InvalidError(say("recipe_pick", "This topic has no {pick}.", pick=text.clean(odd)))

    picks = tuple(choice for choice in topic.choices if choice in recipe.picks)
    sound = Recipe(recipe.topic, recipe.level, picks)
    if len(all_groups(sound)) > 1:
        return sound
    if recipe.topic == "first-sounds":
        raise InvalidError(say("recipe_sounds", "Pick at least two different sounds."))
    raise InvalidError(say("recipe_tables", "Pick at least one table."))


def id_and_name(recipe: Recipe) -> tuple[str, str]:
    """Only the part of a name before its colon is translated."""
    level, picks = BY_ID[recipe.topic].levels[recipe.level - 1], " ".join(recipe.picks)
    own = f"{MADE}{recipe.topic}:{recipe.level}:{picks}", f"{level}: {picks}" if picks else level
    return NAMED.get(recipe, own)


@lru_cache(32)
def all_groups(recipe: Recipe) -> Faces:
    """Each is an answer, and then every question that has it."""
    facts, levels = MAKERS[recipe.topic]
    groups: dict[str, list[str]] = {}
    for answer, question in facts(levels[recipe.level - 1], recipe.picks):
        groups.setdefault(str(answer), []).append(question)
    return tuple((answer, *dict.fromkeys(questions)) for answer, questions in groups.items())


def four_cards(group: tuple[str, ...], is_lively: bool, random: Random) -> tuple[str, ...]:
    """In a lively game neighbours meet, so every other card is the answer.

    In a shuffled pack any two may meet, so all four differ if they can.
    """
    answer, *questions = group
    asked = random.sample(questions, min(len(questions), len(SUITS) - 1))
    third = answer if is_lively or len(asked) < 3 else asked[1]
    return answer, asked[0], third, asked[-1]


def some_groups(recipe: Recipe, seed: int) -> Faces:
    """A pack's worth, to show or to print."""
    random, groups = Random(seed), all_groups(recipe)
    chosen = random.sample(groups, min(len(groups), len(RANKS)))
    return tuple(
        tuple(sorted({*four_cards(group, False, random)}, key=group.index)) for group in chosen
    )
