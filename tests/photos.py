"""Pictures for tests to bring."""

import struct
import zlib
from pathlib import Path

from playsnap.decks.pictures import Picture, name_of

SAMPLES = Path(__file__).parent / "samples"

# Upright, it is red above blue. Its Exif has a place and a date, and says that it lies on its side.
SIDEWAYS = SAMPLES / "sideways.jpg"
SECRETS = b"Exif", b"12 Acacia Avenue", b"2024:06:01"


def png(name, colour, width=50, height=70):
    """As Playwright takes a file. It is all of one red, green, blue and opacity."""

    def chunk(kind, body):
        return (
            struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
        )

    rows = zlib.compress(bytes(1 + (width + 7) // 8) * height, 1)
    parts = [
        (b"IHDR", struct.pack(">IIBBBBB", width, height, 1, 3, 0, 0, 0)),
        (b"PLTE", bytes(colour[:3])),
        (b"tRNS", bytes(colour[3:] or [255])),
        (b"IDAT", rows),
        (b"IEND", b""),
    ]
    content = b"\x89PNG\r\n\x1a\n" + b"".join(chunk(*part) for part in parts)
    return {"name": name, "mimeType": "image/png", "buffer": content}


def face_of(photo, words=""):
    return Picture("photo", name_of(photo), words).face
