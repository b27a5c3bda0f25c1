import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from playsnap.cli import app
from playsnap.cli.telling import tell
from playsnap.game.record import MAX_RECORD_BYTES, read_record

KEPT = Path(__file__).parents[1] / "samples/record-1.json"
CLASSIC = Path(__file__).parents[2] / "samples/classic.json"
COMMAND = [sys.executable, "-m", "playsnap", "replay"]


def replay(*arguments, charset="utf-8"):
    runner = CliRunner(charset=charset)
    return runner.invoke(app, ["replay", *map(str, arguments)], catch_exceptions=False)


@pytest.fixture
def saved(tmp_path):
    def save(**changes):
        file = tmp_path / "game.json"
        file.write_text(json.dumps({"players": ["Ada", "Ben"], "deck": "8H 8S 2C 2D"} | changes))
        return file

    return save


def race(*calls):
    return {"calls": [{"seat": 0, "ms": 400} | call for call in calls]}


def test_the_kept_record_of_format_1_reaches_its_position():
    assert json.loads(replay(KEPT, "--json").stdout) == {
        "stocks": ["5H 2C", "3D 9C 8H 8S 8D", ""],
        "face_up": ["2D", "", "5S"],
        "shared": "",
        "pools": [],
        "out": [],
        "benched": [],
        "turn": None,
        "winners": [1],
    }


def test_a_game_is_told_move_by_move():
    assert replay(KEPT).stdout.splitlines()[1:] == [
        "Players: Ada, Ben and Cy. Cy deals 9 cards.",
        "Rules: false_snap=pay_each, stall_flips=3.",
        "   1  Ada flips 8H.",
        "   2  Ben flips 8S.",
        '   3  Ada calls "Snap!" at 412 ms.',
        '      Ben calls "Snap!" at 420 ms.',
        "      8H and 8S match: Ada and Ben tie, so 2 cards go to the Snap Pool.",
        "   4  Cy flips 2C.",
        "   5  Ada flips 5H.",
        "   6  Ben flips 3D.",
        "   7  No match has been taken in 3 flips, so everyone shuffles their own cards.",
        "   8  Cy flips 5S.",
        '   9  Cy calls "Snap!" at 530 ms.',
        "      False snap: Cy pays Ada and Ben one card each.",
        "  10  Ada flips 2D.",
        "  11  Ben flips 8D.",
        '  12  Ben calls "Snap Pool!" at 388 ms.',
        "      8S and 8D match: Ben takes 3 cards, the Snap Pool included.",
        "  13  The game is stopped, and the cards are counted.",
        "Cards held: Ada 3, Ben 5, Cy 1.",
        "Ben wins.",
        "",
    ]


def test_the_sample_is_a_whole_classic_game():
    told = replay(CLASSIC).stdout

    for words in ("deals 52 cards", "Rules: classic", " tie, ", "False snap", "Ada 52", "Ada wins"):
        assert words in told


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({}, "The game is not over."),
        ({"moves": ["count"]}, "Ada and Ben share the win."),
        ({"moves": ["flip"] * 5}, "Ada turns their pile over and flips 8H."),
        ({"moves": [race({})]}, "Ada takes nothing, and is benched for the next 3 flips."),
        ({"moves": [race({})], "rules": {"bench_flips": 0}}, "it costs Ada nothing."),
        ({"moves": ["flip", race({})]}, "False snap: Ada loses 1 card to the Snap Pool."),
        ({"moves": ["flip"], "rules": {"flips": "together"}}, "Ada flips 8H. Ben flips 8S."),
        ({"moves": ["flip", race({"slap": "8H"})], "rules": {"call": "slap"}}, "Ada slaps 8H at"),
        ({"moves": [race({"animal": 1})], "rules": {"call": "animal"}}, "names Ben's animal"),
        ({"moves": ["flip"], "rules": {"piles": "shared"}, "deck": "8H 2S"}, "Ada flips 8H."),
        ({"moves": ["count"], "deck": "8H 2S"}, "No match can ever come"),
        (
            {
                "moves": ["flip", {"shuffle": ["2C 8H", "2D 8S"]}, "flip", "count"],
                "rules": {"stall_flips": 1},
            },
            "No match has been taken in 2 flips, so the cards are counted.",
        ),
        ({"players": ["Ada", "Ada", " "]}, "Ada (seat 0), Ada (seat 1) and (seat 2)."),
    ],
)
def test_what_happens_is_told(saved, changes, words):
    assert words in replay(saved(**changes)).stdout


@pytest.mark.parametrize(("mercy", "words"), [(False, "but is out."), (True, "Ada is back in.")])
def test_a_call_from_a_player_who_is_out_is_told(saved, mercy, words):
    file = saved(
        players=["Ada", "Ben", "Cy"],
        rules={"mercy": mercy},
        dealer=0,
        deck="2C 3H 8S 8D 2D",
        moves=["flip", "flip", "flip", race({}), "flip", race({})],
    )
    told = replay(file).stdout

    assert "Ada is out." in told
    assert words in told


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_bad_record_gets_one_line_and_the_others_are_still_told(saved, flags):
    bad = saved(moves=["flip", race({"seat": 5})])
    result = replay(KEPT, bad, CLASSIC, *flags)

    assert result.exit_code == 1
    assert result.stderr == f"playsnap: {bad}: move 2: there is no seat 5: the seats are 0 to 1\n"
    assert result.stdout == replay(KEPT, *flags).stdout + replay(CLASSIC, *flags).stdout


def test_a_misspelt_option_gets_the_valid_ones(saved):
    assert "the options are piles, flips, call" in replay(saved(rules={"pile": "own"})).stderr


def test_what_cannot_be_opened_is_named(tmp_path):
    result = replay(tmp_path / "missing.json", tmp_path)
    missing, folder = result.stderr.splitlines()

    assert result.exit_code == 1
    assert missing.endswith("missing.json: No such file or directory")
    assert folder.startswith(f"playsnap: {tmp_path}: ")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_is_read_as_editors_save_it(tmp_path, encoding):
    file = tmp_path / "game.json"
    file.write_text(KEPT.read_text().replace("Ben", "Zoë"), encoding, newline="\r\n")

    assert "Zoë wins." in replay(file).stdout


@pytest.mark.parametrize(
    ("name", "charset", "shown"),
    [
        ("\x1b[2J\x9b\r\n\u202eAda", "utf-8", r"\x1b[2J\x9b\r\n\u202eAda"),
        ("[/bold] :cat:", "utf-8", "[/bold] :cat:"),
        ("👩\u200d🚀 小明", "utf-8", "👩\u200d🚀 小明"),
        ("\ud800", "utf-8", r"\ud800"),
        ("Zoë 小", "cp1252", r"Zoë \u5c0f"),
    ],
    ids=ascii,
)
def test_a_name_stays_text(saved, name, charset, shown):
    told = replay(saved(players=[name, "Ben"]), charset=charset).stdout

    assert f"Players: {shown} and Ben." in told


def test_a_file_name_stays_text():
    assert replay("a\x1b[2J\n.json").stderr.startswith(r"playsnap: a\x1b[2J\n.json: ")


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="needs /dev/stdin")
def test_too_much_is_refused_without_waiting_for_the_end():
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "/dev/stdin"], **pipes) as process:
        process.stdin.write(b" " * (MAX_RECORD_BYTES + 1))
        process.stdin.flush()

        assert process.stderr.read() == b"playsnap: /dev/stdin: a record may be at most 5 MB\n"
        assert process.wait() == 1


@pytest.mark.slow
def test_a_closed_pipe_ends_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as closed:
        result = subprocess.run([*COMMAND, CLASSIC], stdout=closed, stderr=subprocess.PIPE)

    assert result.stderr == b""


def test_a_lively_game_is_told_to_the_end_of_its_pack():
    races = [{"calls": [{"seat": seat, "ms": 400}]} for seat in (1, 0)]
    moves = ["flip", "flip", races[0], "flip", races[1], "count"]
    record = {"players": ["Ada", "Ben"], "rules": {"lively": True}, "deck": "8H 8H2 2C"}

    told = " ".join(tell(read_record(json.dumps(record | {"moves": moves}))))

    assert "Rules: lively=true." in told
    assert "Ada loses 1 card to the Snap Pool, and is benched for 3 flips." in told
    assert told.endswith("so the cards are counted. Cards won: Ada 0, Ben 2. Ben wins.")
