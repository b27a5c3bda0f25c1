"""What the tests and the benchmarks both use to drive Snap: servers, players, lag and voices."""

import os

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # The synthetic voices' runtime reports to its makers.
