import subprocess
from pathlib import Path

import pytest

ACTIONLINT = Path(__file__).parents[2] / "scripts/actionlint"
NOT_INSTALLED = 127


@pytest.mark.slow
def test_the_pages_workflow_is_valid():
    result = subprocess.run([ACTIONLINT], capture_output=True, text=True)
    if result.returncode == NOT_INSTALLED:
        pytest.skip(result.stderr)

    assert result.returncode == 0, result.stdout + result.stderr
