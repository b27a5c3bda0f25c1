"""Codes and links, as people type them and as messengers leave them."""

import pytest

from playsnap.decks.built_in import built_in
from playsnap.decks.link import Lesson, unpack
from playsnap.page.invitations import Invitation, read_invitation
from playsnap.page.sharing import share


@pytest.mark.parametrize(
    "typed",
    [
        *(" 042 917 ", "042-917", "\uff10\uff14\uff12917", "o42 9l7", "The code is 042 917."),
        "http://192.168.100.200:7627/042917",
        "https://example.org/games/snap/042917/",
        "https://example.org/123456/042917.",
        "https://123456.example.org/042917?from=654321#top",
        "https://example.org/042%20917",
        "Play with us at 18.30! <https://example.org/042917> See you",
        "Come and play at 5! (snap.test/042917).",
        "Go to https://example.org/ and type 042 917",
    ],
)
def test_the_code_is_found(typed):
    invitation = read_invitation(typed)
    assert (invitation.code, invitation.is_whole) == ("042917", True)


@pytest.mark.parametrize(
    "typed",
    [
        "https://example.org/snap/042917#key=ab654321",
        "Come and play: <https://example.org/snap/042917#key=ab654321>.",
        "https://example.org/snap/042917?from=mail#key%3Dab654321, at six",
        "https://example.org/snap/042917%23key=ab654321",
    ],
)
def test_a_link_gives_its_server_and_key_too(typed):
    server = "https://example.org/snap/"
    assert read_invitation(typed) == Invitation("042917", "ab654321", server, is_whole=True)


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("https://example.org/95223.", "95223"),
        ("https://example.org/games/snap/9522#key=654321", "9522"),
        ("https://example.org/0429171", "0429171"),
        ("http://192.168.100.200:7627/", ""),
        ("https://example.org/snap/index.html", ""),
        ("https://example.org/games/snap/?from=mail", ""),
        ("https://example.org/2026/snap/", ""),
        ("…", ""),
    ],
)
def test_what_is_not_quite_a_code_is_not_whole(typed, code):
    invitation = read_invitation(typed)
    assert (invitation.code, invitation.is_whole) == (code, False)


@pytest.mark.parametrize("mark", ["#deck=", "%23deck=", "#deck%3D", "%23deck%3d"])
def test_a_decks_link_is_told_from_a_tables(mark):
    lesson = Lesson(built_in("times-tables"), 800)
    link = share(lesson, "https://example.org/123456/").link.replace("#deck=", mark)

    invitation = read_invitation(f"For Monday: <{link[:76]}\n{link[76:]}>. Room 654321")

    assert (invitation.code, invitation.order, unpack(invitation.deck)) == ("", "", lesson)
