"""Figures that must lie within bounds, and a report that fails if one does not."""

import math
import sys
from collections.abc import Iterable
from dataclasses import dataclass

from benchmarks.script import report


@dataclass(frozen=True)
class Target:
    name: str
    measured: float
    least: float = -math.inf
    most: float = math.inf

    @property
    def is_met(self) -> bool:
        return self.least <= self.measured <= self.most

    def __str__(self) -> str:
        return f"{self.name}: {self.measured:.4g} is not from {self.least:.4g} to {self.most:.4g}"


def near(name: str, measured: float, expected: float, within: float) -> Target:
    return Target(name, measured, expected - within, expected + within)


def missed(targets: Iterable[Target]) -> list[str]:
    return [str(target) for target in targets if not target.is_met]


def judge(targets: Iterable[Target], as_json: bool) -> None:
    """Print the figures, and exit with status 1 if any is missed."""
    targets = list(targets)
    figures = {target.name: target.measured for target in targets}
    report(figures | {"missed": missed(targets)}, as_json, digits=4)
    sys.exit(bool(missed(targets)))
