"""The server, with holds that suit a test. `Server(folder, program=HURRIED)` starts it."""

import argparse
import asyncio
import signal
from pathlib import Path

from yarl import URL

from playsnap.server.app import serving
from playsnap.server.settings import Settings
from playsnap.table.holds import Holds

# Nothing stays on screen for longer than the pace. But nobody is flipped for, so the table stands
# still on a person's turn for as long as the test needs, however busy the machine is.
HOLDS = Holds(deal_ms=0, resume_ms=0, race_ms=0, shuffle_ms=0, last_look_ms=100, hover_ms=120_000)


async def serve(settings: Settings) -> None:
    stop = asyncio.Event()
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)

    async with serving(settings):
        print(f"Snap is ready at {settings.own_url}", flush=True)
        await stop.wait()


if __name__ == "__main__":
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("--data", type=Path, required=True)
    flags.add_argument("--port", type=int, default=0)
    flags.add_argument("--public-url", type=URL)
    flags.add_argument("--database")

    asyncio.run(serve(Settings(**vars(flags.parse_args()), holds=HOLDS)))
