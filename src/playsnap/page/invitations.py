"""Reading a code or a link, as people type it or paste the whole message that it came in."""

import re
import unicodedata
from urllib.parse import unquote

from msgspec import Struct

LONGEST = 2_000  # that is searched for a code
LOOKALIKES = str.maketrans("oil", "011")
LINK = re.compile(r"(https?://[^\s#?]*?)?/([0-9]{6})(?!/?[0-9A-Za-z]|[-.]\w)")
# A link whose code is cut short or spelt in some other way, or that has none.
ODD_LINK = re.compile(r"(https?://[^\s#?]+)/(\d[\d -]*|)")
WRITTEN = re.compile(r"\b\d{3}[ -]?\d{3}\b")
KEY = re.compile("key=([0-9a-f]+)")
PACKED = re.compile("#(deck|order)=(.*)", re.DOTALL | re.IGNORECASE)  # mail may wrap a long one


class Invitation(Struct, frozen=True):
    """To a table, or else to a deck or an order, which the link itself carries."""

    code: str = ""
    key: str = ""
    server: str = ""  # its address, if a link to a table gave one
    is_whole: bool = False  # the code has its six digits
    deck: str = ""  # these two are still packed
    order: str = ""


def read_invitation(typed: str) -> Invitation:
    typed = unquote(typed)  # some messengers escape a link's # and =
    if packed := PACKED.search(typed):
        is_deck = packed[1].lower() == "deck"
        return Invitation(deck=packed[2]) if is_deck else Invitation(order=packed[2])

    plain = typed[:LONGEST]
    key = found[1] if (found := KEY.search(plain)) else ""
    plain = KEY.sub("", plain)  # its digits are no code
    link = LINK.search(plain) or ODD_LINK.search(plain)
    code = _code_in(link[2] if link else plain)
    if link and not code and (written := WRITTEN.search(plain, link.end())):
        code = _code_in(written[0])  # the server's address, and then its code in words
    server = f"{link[1]}/" if link and link[1] else ""
    return Invitation(code, key, server, is_whole=bool(re.fullmatch("[0-9]{6}", code)))


def _code_in(text: str) -> str:
    written = found[0] if (found := WRITTEN.search(text)) else text
    characters = written.lower().translate(LOOKALIKES)
    return "".join(str(unicodedata.digit(c, c)) for c in characters if c.isalnum())
