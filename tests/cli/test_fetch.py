"""`playsnap fetch-words`, with a stand-in for the model hub."""

import json
from types import SimpleNamespace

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
    monkeypatch.setattr(model, "folder", lambda: tmp_path)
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
    assert model.how_to_install() in result.stderr


@pytest.mark.parametrize(
    ("installer", "editable", "platform", "command"),
    [
        ("uv", True, "darwin", "./scripts/play fetch-words"),
        ("uv", True, "win32", "uv run --no-dev --extra voice playsnap fetch-words"),
        ("uv", False, "linux", 'uv pip install ".[voice]" and then playsnap fetch-words'),
        ("pip", False, "win32", 'pip install ".[voice]" and then playsnap fetch-words'),
        ("pip", True, "linux", 'pip install ".[voice]" and then playsnap fetch-words'),
    ],
)
def test_the_command_suits_the_installation(monkeypatch, installer, editable, platform, command):
    source = json.dumps({"url": "file:///snap", "dir_info": {"editable": editable}})
    files = {"INSTALLER": f"{installer}\n", "direct_url.json": source}
    monkeypatch.setattr(model, "distribution", lambda _: SimpleNamespace(read_text=files.get))
    monkeypatch.setattr(model, "sys", SimpleNamespace(platform=platform))

    assert f"run {command} in" in model.how_to_install()
