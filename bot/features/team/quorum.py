"""Whether a time has met its poll's rule, or still can."""

from collections.abc import Collection
from typing import Literal

from storage.meetings import MeetingRow

Standing = Literal["met", "open", "lost"]


def standing(meeting: MeetingRow, option: int, taken: Collection[str] = ()) -> Standing:
    """Whoever is `taken` has had another meeting confirmed at that time, whatever they voted."""
    votes = [(each.required, False if each.contact in taken else each.votes[option]) for each in meeting.invitees]
    of_required = [vote for required, vote in votes if required]
    if False in of_required or sum(vote is not False for _, vote in votes) < meeting.quorum:
        return "lost"
    return "met" if all(of_required) and sum(bool(vote) for _, vote in votes) >= meeting.quorum else "open"
