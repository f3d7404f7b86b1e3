"""The names of what is counted, which are stored."""

from datetime import timedelta

# The funnel. Each stage is counted by each of these, as the measure "booked by language".
STAGES = ("asked", "held", "booked")
BREAKDOWNS = ("keyword", "source", "language")

TIME_TO_BOOK = "time to book"  # By the place in WAITS of the first that it was within.
WAITS = tuple(timedelta(minutes=minutes) for minutes in (1, 2, 5, 15, 60))

# Labelled OFFERED or WON. Their worth is labelled by currency.
REFILLS, RESCUES = "refills", "rescues"
OFFERED, WON = "offered", "won"

CAME, NO_SHOWS = "came", "no-shows"  # By the weekday and hour of the booking, like "0 18".
MEETINGS = "meetings"  # By the ledger's event. A poll counts once, however many rounds it has.
SEGMENTS = "segments"  # By the kind of message.
SHOWN, REPLIED, BOOKED_AFTER = "shown", "replied", "booked after"  # By a step, a tab and its wording.


def by(stage: str, breakdown: str) -> str:
    return f"{stage} by {breakdown}"


def worth(measure: str) -> str:
    return f"{measure} worth"
