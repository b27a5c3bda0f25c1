"""`playsnap fetch-words`: the one download that hearing words needs."""

import typer

from playsnap.cli.options import fail
from playsnap.game.errors import SnapError
from playsnap.voice import model


def fetch_words() -> None:
    """Download the speech model for "Words", 67 MB, from Hugging Face."""
    try:
        model.fetch()
    except SnapError as error:
        fail(str(error))
    except Exception as error:  # A download that breaks off raises its HTTP client's own errors.
        fail(f"The speech model could not be fetched: {error}")

    typer.echo(f"Words is ready. Its model is in {model.folder()}")
