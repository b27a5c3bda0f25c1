"""Where the `playsnap` command starts."""

import os
import sys


def main() -> None:
    # Python's own allocator keeps most of a crowd's memory once the crowd has gone, as one cached
    # object holds a whole 1 MiB arena. Another can be chosen only before Python starts.
    if sys.platform == "linux" and "PYTHONMALLOC" not in os.environ:
        os.execve(sys.executable, sys.orig_argv, os.environ | {"PYTHONMALLOC": "malloc"})

    from playsnap.cli import app

    app(prog_name="playsnap")


if __name__ == "__main__":
    main()
