"""Where the `playsnap` command starts."""

from playsnap.cli import app


def main() -> None:
    app(prog_name="playsnap")


if __name__ == "__main__":
    main()
