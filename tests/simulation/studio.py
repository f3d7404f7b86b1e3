"""The business that is simulated. It has too few seats, so that clients compete."""

from datetime import datetime
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from zoneinfo import ZoneInfo

from bot.workspace.workspace import Workspace
from tests.support.workspaces import write_workspace

ZONE = ZoneInfo("America/New_York")

# The Fridays before the clocks go forward, and back.
FIRST_DAYS = (datetime(2027, 3, 12, 9, tzinfo=ZONE), datetime(2027, 11, 5, 9, tzinfo=ZONE))

CLIENTS = {
    name: f"+1212555{number:04}"
    for number, name in enumerate(("ana", "ben", "cho", "dev", "eli", "fay", "gus", "hal"), start=111)
}

_BUSINESS = """\
name: Harbor Studio
phone: +1 212 555 0100
timezone: America/New_York
currency: USD
contact: hello@harbor.example
address: 3 Example Quay, New York
hours: 06:00-21:00
book_within: 8 days
staff:
  Kim:
    hours:
      Mon-Sun: 12:00-16:00
services:
  yoga: {name: Yoga, length: 60 minutes, price: 20}
  spin: {name: Spin, length: 45 minutes, price: 18.50}
  boxing: {name: Boxing, length: 60 minutes, price: 25}
  massage: {name: Massage, staff: Kim, length: 60 minutes, buffer: 15 minutes, price: 80}
answers:
  parking:
    keywords: [parking, park]
    say: Park in the yard.
"""

_SCHEDULE = """\
service,day,start,capacity,staff,location
spin,daily,07:00,2,Omar,Cellar
yoga,daily,12:00,3,Kim,Loft
boxing,daily,19:00,1,Omar,Ring
"""


_MONEY = """\
payment: 50% deposit
cancellation:
  fees: {24 hours: 25%}
passes:
  two: {name: Two classes, credits: 2, price: 30, lasts: 4 days, services: [yoga, spin, boxing], share_with: 1}
  month: {name: Membership, credits: unlimited, lasts: 30 days, services: [spin, boxing]}
"""
_MASSAGE = "price: 80, payment: in advance, cancellation: {fees: {24 hours: 50%}, no_show: 75%, give_back: credit}"

PAID_AHEAD = {"yoga": 1000, "spin": 925, "boxing": 1250, "massage": 8000}
PASS_PRICES = {"two": 3000}


@cache
def workspace(takes_money=False):
    business = _BUSINESS.replace("price: 80", _MASSAGE) + _MONEY if takes_money else _BUSINESS
    with TemporaryDirectory() as folder:
        files = {"business.yaml": business, "schedule.csv": _SCHEDULE}
        return Workspace.read(write_workspace(Path(folder), files=files))
