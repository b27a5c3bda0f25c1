"""The page's modules, joined into one."""

import subprocess
from graphlib import CycleError

import pytest

from playsnap import bundle


def script(folder, **modules):
    for name, source in modules.items():
        (folder / f"{name}.js").write_text(source)
    return bundle.script("main.js", folder)


@pytest.mark.slow
def test_modules_keep_their_own_names_and_share_an_exported_variable(tmp_path):
    joined = script(
        tmp_path,
        count="export let count;\nconst step = 1;\nexport function add() { count = step; }",
        main='import {\n  add as go,\n  count,\n} from "./count.js";\n'
        "const step = 2;\ngo();\nconsole.log(count, step);",
    )
    assert subprocess.check_output(["node", "--input-type=module", "-e", joined]) == b"1 2\n"


@pytest.mark.parametrize(
    "line", ["export default 1;", 'import * as all from "./a.js";', 'await import("./a.js");']
)
def test_a_form_that_is_not_known_is_refused(tmp_path, line):
    with pytest.raises(ValueError, match=r"main\.js has a line that cannot be bundled"):
        script(tmp_path, main=line)


def test_imports_may_not_go_round_in_a_circle(tmp_path):
    with pytest.raises(CycleError):
        script(tmp_path, main='import { a } from "./a.js";', a='import { b } from "./main.js";')


def test_the_served_page_is_one_script_and_one_stylesheet_with_no_engine():
    assert bundle.html().count('rel="stylesheet"') == bundle.html().count("<script") == 1
    assert 'src="web/page.js"' in bundle.html()
    assert "pyodide" not in bundle.script("main.js").lower()
