"""The app's Python, as it is shipped, against this one."""

import json
import re
from pathlib import Path

import pytest

from appbuild.rehearsal import rehearse
from harness.built import run_in_app

pytestmark = pytest.mark.slow

CASES = json.loads((Path(__file__).parents[1] / "game/cases.json").read_bytes())
SEED = 2  # the build's is 1


@pytest.fixture(scope="module")
def there(files):
    records = [json.dumps(case["record"]) for case in CASES]
    return run_in_app(
        files,
        f"""import json, playsnap, rehearsal
positions = [playsnap.replay(record).position() for record in {records!r}]
json.dumps(dict(answers=rehearsal.rehearse({SEED}), positions=positions))""",
    )


def test_every_call_and_the_same_seed_and_presses_give_the_same_answers_and_records(there):
    assert there["answers"] == rehearse(SEED)
    assert there["answers"] != rehearse(SEED + 1)
    assert any('"calls":[{"seat":0' in answer for answer in there["answers"])


def test_the_worked_cases_pass(there):
    assert there["positions"] == [case["position"] for case in CASES]


def test_the_app_ships_its_licences_and_icons(files):
    [licences] = [content.decode() for path, content in files.items() if "licences" in path]
    for words in ("Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "msgspec-", "jinja2-"):
        assert words in licences
    assert "\npreact\n" in licences
    assert "musl: Copyright (c) 2005-2020 Rich Felker" in licences
    assert not re.search("<year>|YEAR", licences)

    for icon in json.loads(files["manifest-en.webmanifest"])["icons"]:
        png = files[icon["src"]]
        assert icon["sizes"] == f"{int.from_bytes(png[16:20])}x{int.from_bytes(png[20:24])}"


def test_the_home_screen_has_one_app_by_its_name_in_each_language(files):
    english, arabic = (json.loads(files[f"manifest-{code}.webmanifest"]) for code in ("en", "ar"))

    assert (english["name"], english["dir"], arabic["dir"]) == ("Snap", "ltr", "rtl")
    assert not arabic["name"].isascii()
    assert arabic["start_url"] == english["start_url"]
