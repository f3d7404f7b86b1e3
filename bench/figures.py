"""A measured figure beside its target, as a line of the table."""

import statistics
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None
    note: str = ""

    def __str__(self) -> str:
        target = verdict = ""
        if self.at_most is not None:
            target, verdict = f"<= {self.at_most:g}{self.unit}", "ok" if self.value <= self.at_most else "MISS"
        if self.at_least is not None:
            target, verdict = f">= {self.at_least:g}{self.unit}", "ok" if self.value >= self.at_least else "MISS"
        value = f"{self.value:,.{2 if self.value < 10 else 0}f}{self.unit}"
        return f"  {self.name:<52}{value:>11}  {target:<11}{verdict:<6}{self.note}".rstrip()


def median_of(name: str, readings: Sequence[float], unit: str, at_most: float | None = None) -> Figure:
    spread = f"{min(readings):.2f} to {max(readings):.2f} in {len(readings)} rounds"
    return Figure(name, statistics.median(readings), unit, at_most, note=spread)


def ratio_of(name: str, these: Sequence[float], those: Sequence[float], at_most: float) -> Figure:
    """Each reading is set against its neighbour in time, so that a machine's slow spell cancels out."""
    return median_of(name, [this / that for this, that in zip(these, those, strict=True)], "x", at_most)


def percentile(readings: Sequence[float], rank: int) -> float:
    return statistics.quantiles(readings, n=100, method="inclusive")[rank - 1]


def seconds_for(work: Callable[..., object], *arguments: object) -> float:
    began = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - began
