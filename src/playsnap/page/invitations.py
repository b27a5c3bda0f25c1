"""Reading a table's code, as people type it or paste the whole message that it came in."""

import re
import unicodedata

from msgspec import Struct

LONGEST = 2_000
LOOKALIKES = str.maketrans("oil", "011")
LINK = re.compile(r"(https?://[^\s#?]*?)?/([0-9]{6})(?!/?[0-9A-Za-z]|[-.]\w)")
WRITTEN = re.compile(r"\b\d{3}[ -]?\d{3}\b")
KEY = re.compile("key=([0-9a-f]+)")


class Invitation(Struct, frozen=True):
    code: str
    key: str = ""
    server: str = ""  # its address, if a link gave one

    @property
    def is_whole(self) -> bool:
        return bool(re.fullmatch("[0-9]{6}", self.code))


def read_invitation(typed: str) -> Invitation:
    plain = unicodedata.normalize("NFKC", typed[:LONGEST])
    key = found[1] if (found := KEY.search(plain)) else ""
    if link := LINK.search(plain):
        return Invitation(link[2], key, f"{link[1]}/" if link[1] else "")

    written = found[0] if (found := WRITTEN.search(plain)) else plain
    characters = written.lower().translate(LOOKALIKES)
    return Invitation("".join(str(unicodedata.digit(c, c)) for c in characters if c.isalnum()), key)
