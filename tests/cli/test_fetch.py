"""`playsnap fetch-words`, with a stand-in for the model hub."""

import pytest
from typer.testing import CliRunner

from playsnap.cli import app
from playsnap.voice import installed, model


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """The files that the hub can give. Each is given once."""
    files = set(model.FILES)

    def download(repository, name, revision, local_dir):
        if name not in files:
            raise RuntimeError("The network is down.")

        files.remove(name)
        (local_dir / name).parent.mkdir(exist_ok=True)
        (local_dir / name).touch()

    monkeypatch.setattr("huggingface_hub.hf_hub_download", download)
    monkeypatch.setattr(model, "FOLDER", tmp_path)
    return files


def fetch():
    return CliRunner().invoke(app, ["fetch-words"])


def test_a_broken_download_says_why_and_can_be_finished(hub, tmp_path):
    hub.remove(model.DECODER)
    broken = fetch()
    assert broken.exit_code == 1
    assert "The network is down." in broken.stderr
    assert not installed()

    hub.add(model.DECODER)
    assert str(tmp_path) in fetch().stdout
    assert installed()


def test_without_the_extra_it_names_the_install_command(hub, monkeypatch):
    monkeypatch.setattr(model, "LIBRARIES", ["not_installed"])
    result = fetch()

    assert result.exit_code == 1
    assert "playsnap[voice]" in result.stderr
