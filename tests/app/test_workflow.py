import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
NOT_INSTALLED = 127


def actionlint(workflow):
    command = [ROOT / "scripts/actionlint", "-"]
    result = subprocess.run(command, input=workflow, capture_output=True, text=True)
    if result.returncode == NOT_INSTALLED:
        pytest.skip(result.stderr)
    return result.returncode, result.stdout + result.stderr


@pytest.mark.slow
def test_actionlint_passes_the_pages_workflow_and_not_a_broken_one():
    workflow = (ROOT / ".github/workflows/pages.yml").read_text()

    assert actionlint(workflow) == (0, "")
    assert '"built"' in actionlint(workflow.replace("needs: build", "needs: built"))[1]
