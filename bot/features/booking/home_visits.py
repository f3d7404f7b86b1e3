"""The client's address, for a service that comes to them."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.engine.action_context import ActionContext
from bot.engine.actions import Outcome, action
from bot.features.booking.request import Request
from nlu import fold

_LONGEST_ADDRESS = 200


@action("covered", "no_postcode", "no_street", "outside", provides={"request": Request})
def check_address(turn: ActionContext, request: Request, reply: str, partial: str = "") -> Outcome:
    """See whether the address just given is in one of the service's postcodes, and remember it if so."""
    postcodes = [
        code for id in request.parts[request.asked_about].services for code in turn.business.services[id].postcodes
    ]
    address = " ".join(reply.split())[:_LONGEST_ADDRESS]
    coverage = coverage_of(address, postcodes)
    if partial and coverage in ("no_postcode", "no_street"):
        address = f"{partial}, {address}" if coverage == "no_street" else f"{address}, {partial}"
        coverage = coverage_of(address, postcodes)
    if coverage != "covered":
        return Outcome(coverage, partial=None if coverage == "outside" else address[:_LONGEST_ADDRESS])
    remember_address(turn, address)
    return Outcome("covered", request=replace(request, address=address), partial=None)


def remember_address(turn: ActionContext, address: str) -> None:
    turn.contact.profile["address"] = address
    turn.note_personal(address)


def coverage_of(address: str, postcodes: Sequence[str]) -> str:
    """An outcome of `check_address`."""
    listed = {fold(code).replace(" ", "") for code in postcodes}
    words = fold(address.replace("-", " ")).split()
    runs = [(at, "".join(words[at : at + size])) for at in range(len(words)) for size in (1, 2)]
    # A house number comes first and can look like a postcode, so the last lookalike is the one that counts.
    lookalikes = [(at, run) for at, run in runs if _shape(run) in map(_shape, listed) and (at or len(words) <= 2)]
    if not lookalikes:
        return "no_postcode"
    if not any(run in listed for at, run in lookalikes if at >= lookalikes[-1][0] - (not words[at].isdigit())):
        return "outside"
    return "covered" if len(words) > 2 else "no_street"


def _shape(code: str) -> str:
    """What postcodes of one style have in common: 97202 is like 97214, and n1 is like sw1a."""
    return "9" * len(code) if code.isdigit() else re.sub(r"\d+[a-z]?$", "9", re.sub(r"^[a-z]{1,2}(?=\d)", "a", code))


@action("forgotten", provides={"request": Request})
def forget_address(turn: ActionContext, request: Request) -> Outcome:
    """Forget the client's address, so that it is asked for again."""
    turn.contact.profile.pop("address", None)
    return Outcome("forgotten", request=replace(request, address=None))
