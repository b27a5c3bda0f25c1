"""Sentences that a player may see. Each has a code, by which a page says it in its own language."""


class Sentence(str):
    """Its English, with its blanks filled."""

    code: str
    values: dict[str, str | int]


def say(code: str, english: str, **values: str | int) -> Sentence:
    shown = {name: f"{it:,}" if isinstance(it, int) else it for name, it in values.items()}
    sentence = Sentence(english.format(**shown))
    sentence.code, sentence.values = code, values
    return sentence
