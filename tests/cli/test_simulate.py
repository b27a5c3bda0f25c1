import json
import re

import pytest
from typer.testing import CliRunner

from playsnap.cli import app


def run(arguments, **env):
    return CliRunner().invoke(app, ["simulate", *arguments.split()], env=env)


def figures(arguments):
    result = run(f"--games 4 --json {arguments}")
    assert (result.exit_code, result.stderr) == (0, "")
    return json.loads(result.stdout)


def test_json_is_one_object_with_the_figures():
    printed = figures("--players 3")

    assert (printed["games"], printed["finished"], len(printed["wins"])) == (4, 4, 3)
    assert sum(printed["wins"]) >= 4
    assert 1.2 < printed["minutes_median"] * 60 / printed["flips_median"] < 1.6


def test_one_seed_gives_one_result():
    assert figures("--seed 7") == figures("--seed 7") != figures("--seed -7")


def test_the_report_has_the_lengths_the_seats_and_the_totals():
    report = run("--games 10 --players 3 --seat adult+200 --bot 2").stdout

    bars = re.findall(r"(?:to [\d.]+|or more) +(\d+)", report)
    assert sum(map(int, bars)) == 10
    assert re.findall(r"Adult \+200 ms|Playful", report) == ["Adult +200 ms", "Playful", "Playful"]
    for words in ("Wins", "10 of 10", "Ties", "stall", "first player out"):
        assert words in report


def test_a_terminal_gets_a_progress_bar_that_stays_out_of_the_json():
    result = run("--games 2 --json", TTY_COMPATIBLE="1", TERM="xterm")

    assert "Playing" in result.stderr
    assert json.loads(result.stdout)["games"] == 2


def test_a_preset_and_its_changes_set_the_rules():
    printed = figures("--preset quick --set time_limit_s=12")

    assert (printed["counts"], printed["minutes_median"]) == (4, 0.2)
    assert printed["first_out_flips_median"] is None


def test_a_lively_game_has_its_races_and_nobody_out():
    printed = figures("--preset lively --bot 4 --players 5")

    assert printed["races_median"] >= printed["fewest_races"] >= 6
    assert 2 < printed["longest_wait"] <= 12
    assert printed["first_out_flips_median"] is None


def test_a_gentler_pace_makes_a_longer_game():
    gentle, brisk = (figures(f"--bot 4 --pace {pace}") for pace in ("gentle", "800"))

    assert gentle["minutes_median"] > 2 * brisk["minutes_median"]


def test_handicaps_carry_over_only_in_a_series():
    table = "--preset little-ones --seat age4 --seat adult --even-up --auto-flip --games 30"

    assert figures(f"{table} --series")["snaps"][0] > 2 * figures(table)["snaps"][0]


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("--seat baby", "one of 1, 2, 3, 4, adult, age8, age4"),
        ("--seat adult+soon", "0 to 3000 ms"),
        ("--seat adult+3001", "0 to 3000 ms"),
        ("--players 2 --seat 1 --seat 1 --seat 1", "only 2 seats"),
        ("--pace 10", "gentle, steady, brisk"),
        ("--preset poker", "the presets are"),
        ("--preset speed --set piles=shared", "does not go with"),
    ],
)
def test_a_bad_choice_gets_one_line(arguments, reason):
    result = run(arguments)

    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert reason in result.stderr


@pytest.mark.parametrize("arguments", ["--players 1", "--players 9", "--games 0", "--bot 5"])
def test_a_number_out_of_range_is_refused(arguments):
    assert run(arguments).exit_code == 2
