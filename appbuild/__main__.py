from typing import Annotated

import typer
from yarl import URL

from appbuild import ROOT
from appbuild.site import release, write

FRIENDS = typer.Option(metavar="URL", help="A hosted Snap, for Invite and Join to lead to.")


def main(friends: Annotated[str, FRIENDS] = "") -> None:
    """Write Snap with no server to dist/app/."""
    write(release(_address(friends) if friends else ""), ROOT / "dist/app")
    print("The app is in dist/app/. To try it: python3 -m http.server -b 127.0.0.1 -d dist/app")


def _address(typed: str) -> str:
    try:
        url = URL(typed.strip() if "://" in typed else f"https://{typed.strip()}")
    except ValueError:
        url = URL()

    if url.scheme not in ("http", "https") or not url.host:
        raise typer.BadParameter(f"{typed!r} is not a web address.", param_hint="--friends")
    return str(url / "")


typer.run(main)
