"""Run the benchmarks, and print each figure beside its target."""

import argparse
import os
import platform
from collections.abc import Callable, Iterable

from bench import turns
from bench.figures import Figure

Section = Callable[[int], Iterable[Figure]]

SECTIONS: dict[str, tuple[str, Section]] = {
    "turn": ("CPU per turn, against the floor", turns.against_the_floor),
    "large": ("CPU per turn, in a large business", turns.large_against_small),
    "history": ("CPU per turn, after a long history", turns.late_against_early),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench", description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"any of {', '.join(SECTIONS)} (default: all)")
    parser.add_argument("--rounds", type=int, default=5, choices=range(1, 21), metavar="N", help="1 to 20 (default: 5)")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.sections if name not in SECTIONS]:
        parser.error(f"there is no section '{unknown[0]}'. Choose from {', '.join(SECTIONS)}")
    print(f"Python {platform.python_version()} on {platform.system()}, {os.cpu_count()} cores")
    for name in arguments.sections or SECTIONS:
        title, measure = SECTIONS[name]
        print(f"\n{title} ({name})", flush=True)
        for figure in measure(arguments.rounds):
            print(figure, flush=True)


if __name__ == "__main__":
    main()
