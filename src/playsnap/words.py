"""Sentences that a player may see. Each has a code, by which a page says it in its own language."""


class Sentence(str):
    """Its English, with its blanks filled."""

    code: str
    values: dict[str, str | int]


def say(code: str, english: str, **values: str | int) -> Sentence:
    sentence = Sentence(english.format(**values))
    sentence.code, sentence.values = code, values
    return sentence
