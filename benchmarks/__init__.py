"""Scripts that measure Snap, and the parts that they share with the tests."""

import os

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # The synthetic voices' runtime reports to its makers.
