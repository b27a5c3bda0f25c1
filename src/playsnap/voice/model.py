"""The speech model and the clips it takes. It is fetched only on request, and never in play."""

from importlib.util import find_spec

from platformdirs import user_cache_path

from playsnap.game.errors import SnapError

REPOSITORY = "onnx-community/moonshine-base-ONNX"
REVISION = "b1e9b6aae3c3c7298f10c3798393fdf38e8fbbad"
FOLDER = user_cache_path("playsnap") / "moonshine-base"

TOKENS = "tokenizer.json"
ENCODER = "onnx/encoder_model_quantized.onnx"
DECODER = "onnx/decoder_model_merged_quantized.onnx"
FILES = (TOKENS, ENCODER, DECODER)

RATE = 16_000
MAX_CLIP_BYTES = 2 * RATE * 14 // 10  # 1.2 s of sound after 0.2 s of the room.

LIBRARIES = ("huggingface_hub", "onnxruntime", "tokenizers")
HOW_TO_INSTALL = "Hearing words needs pip install 'playsnap[voice]', then playsnap fetch-words."


def installed() -> bool:
    return all(map(find_spec, LIBRARIES)) and all((FOLDER / name).exists() for name in FILES)


def fetch() -> None:
    """Downloads whichever files are not here yet."""
    if not all(map(find_spec, LIBRARIES)):
        raise SnapError(HOW_TO_INSTALL)

    from huggingface_hub import hf_hub_download

    for name in FILES:
        if not (FOLDER / name).exists():
            hf_hub_download(REPOSITORY, name, revision=REVISION, local_dir=FOLDER)
