"""How `textdesk check` grows with the number of flows."""

from collections.abc import Iterator
from pathlib import Path

from bench.commands import timed
from bench.figures import Figure, median_of
from bench.servers import scratch_folder

_ROUNDS = 3
_FLOW = """\
flow: own_{n}
starts:
  keyword: own{n}
steps:
  offer:
    ask: Would you like offer {n}? Reply Y or N.
    replies:
      yes: note
      no: next
  note:
    ask: Anything to add to offer {n}?
    save: note_{n}
    say: I've noted "{{{{ note_{n} }}}}".
    run: booking
  next:
    run: {following}
"""


def _check_with(home: Path, flows: int) -> Figure:
    folder = home / f"with-{flows}"
    timed(home, "init", str(folder))
    (folder / "flows").mkdir()
    for n in range(flows):
        text = _FLOW.format(n=n, following=f"own_{n + 1}" if n + 1 < flows else "my_bookings")
        (folder / "flows" / f"own_{n}.yaml").write_text(text, encoding="utf-8")
    readings = [timed(home, "check", str(folder))[0] for _ in range(_ROUNDS)]
    name = f"textdesk check, with {flows} more flows" if flows else "textdesk check, on a new workspace"
    return median_of(name, readings, " s", at_most=None if flows else 2)


def measure() -> Iterator[Figure]:
    with scratch_folder() as home:
        yield from (_check_with(home, flows) for flows in (0, 25, 50, 100))
