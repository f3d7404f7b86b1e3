"""Comparing wordings, with how far chance alone could have moved each result."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from math import hypot, sqrt
from statistics import NormalDist

from bot.features.insights import measures

ORIGINAL = "original"

_CHANCE = 0.05
_FEWEST = 20  # With fewer clients than this, an interval is too rough to name a winner by.


@dataclass(frozen=True)
class Rate:
    of: int
    among: int

    @property
    def share(self) -> float:
        return self.of / self.among if self.among else 0

    def interval(self, chance: float = _CHANCE) -> tuple[float, float]:
        """Gives Wilson's interval, which stays sound for few clients and for shares near 0 or 1."""
        z, n, share = NormalDist().inv_cdf(1 - chance / 2), self.among, self.share
        middle, reach = share + z * z / (2 * n), z * sqrt(share * (1 - share) / n + z * z / (4 * n * n))
        return max(0, (middle - reach) / (1 + z * z / n)), min(1, (middle + reach) / (1 + z * z / n))

    def beats(self, other: "Rate", chance: float) -> bool:
        """Says whether Newcombe's interval for the difference lies wholly above zero."""
        doubt = hypot(self.share - self.interval(chance)[0], other.interval(chance)[1] - other.share)
        return self.share - other.share > doubt


@dataclass(frozen=True)
class Comparison:
    rates: Mapping[str, Rate]  # By wording.

    @property
    def winner(self) -> str | None:
        """More pairs give more chances of a fluke, so each comparison must then be surer."""
        count = len(self.rates)
        if count < 2 or min(rate.among for rate in self.rates.values()) < _FEWEST:
            return None
        best, *others = sorted(self.rates, key=lambda wording: -self.rates[wording].share)
        chance = _CHANCE / (count * (count - 1) / 2)
        return best if all(self.rates[best].beats(self.rates[other], chance) for other in others) else None


def experiments(totals: Mapping[str, Mapping[str, int]]) -> dict[str, dict[str, Comparison]]:
    """Gives the comparisons by step, and then by outcome."""
    steps: dict[str, dict[str, str]] = defaultdict(dict)
    for label in sorted(totals[measures.SHOWN], key=lambda label: (not label.endswith(f"\t{ORIGINAL}"), label)):
        step, wording = label.split("\t", 1)
        steps[step][wording] = label

    def compared(outcome: str, labels: Mapping[str, str]) -> Comparison:
        shown = totals[measures.SHOWN]
        return Comparison({name: Rate(totals[outcome].get(each, 0), shown[each]) for name, each in labels.items()})

    outcomes = (measures.REPLIED, measures.BOOKED_AFTER)
    return {step: {each: compared(each, labels) for each in outcomes} for step, labels in sorted(steps.items())}
