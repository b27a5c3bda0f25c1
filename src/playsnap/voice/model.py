"""The speech model and the clips it takes. It is fetched only on request, and never in play."""

import json
import sys
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_cache_path

from playsnap.game.errors import SnapError

REPOSITORY = "onnx-community/moonshine-base-ONNX"
REVISION = "b1e9b6aae3c3c7298f10c3798393fdf38e8fbbad"

TOKENS = "tokenizer.json"
ENCODER = "onnx/encoder_model_quantized.onnx"
DECODER = "onnx/decoder_model_merged_quantized.onnx"
FILES = (TOKENS, ENCODER, DECODER)

RATE = 16_000
MAX_CLIP_BYTES = 2 * RATE * 14 // 10  # 1.2 s of sound after 0.2 s of the room.

LIBRARIES = ("huggingface_hub", "onnxruntime", "tokenizers")


def folder() -> Path:
    try:
        return user_cache_path("playsnap").expanduser() / "moonshine-base"
    except RuntimeError:
        raise SnapError("There is no home folder for the model. Set XDG_CACHE_HOME.") from None


def installed() -> bool:
    try:
        return all(map(find_spec, LIBRARIES)) and all((folder() / name).exists() for name in FILES)
    except (SnapError, OSError):  # a service may have no home, or one that it may not read
        return False


def how_to_install() -> str:
    """For the way that this Snap was installed. Guests see it too, so it names no path."""
    package = distribution("playsnap")
    is_uv = (package.read_text("INSTALLER") or "").strip() == "uv"
    source = json.loads(package.read_text("direct_url.json") or "{}")

    if not (is_uv and source.get("dir_info", {}).get("editable")):
        command = f'{"uv pip" if is_uv else "pip"} install ".[voice]" and then playsnap fetch-words'
    elif sys.platform == "win32":
        command = "uv run --no-dev --extra voice playsnap fetch-words"
    else:
        command = "./scripts/play fetch-words"  # it finds uv, which need not be on the PATH
    return f"To hear words, run {command} in the Snap folder on the server."


def fetch() -> None:
    """Downloads whichever files are not here yet."""
    if not all(map(find_spec, LIBRARIES)):
        raise SnapError(how_to_install())

    from huggingface_hub import hf_hub_download

    for name in FILES:
        if not (folder() / name).exists():
            hf_hub_download(REPOSITORY, name, revision=REVISION, local_dir=folder())
