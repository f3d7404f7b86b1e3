"""A small business with both classes and appointments."""

BUSINESS = """\
name: Harbor Studio
phone: +1 212 555 0100
timezone: America/New_York
currency: USD
contact: hello@harbor.example
address: 3 Example Quay, New York
hours: 06:00-21:00
staff:
  Kim:
    hours:
      Mon-Fri: 09:00-12:00, 13:00-17:00
services:
  yoga:
    name: Yoga
    length: 60 minutes
    price: 20
  spin:
    name: Spin
    length: 45 minutes
    price: 18.50
  boxing:
    name: Boxing
    length: 60 minutes
    price: 25
  massage:
    name: Massage
    staff: Kim
    length: 60 minutes
    buffer: 15 minutes
    price: 80
answers:
  parking:
    keywords: [parking, park]
    say: Park in the yard.
"""

SCHEDULE = """\
service,day,start,capacity,staff,location
yoga,daily,18:00,12,Ines,Loft
yoga,Thursday,19:30,12,Omar,Loft
yoga,Friday,07:00,12,Omar,Loft
spin,Thursday,12:00,3,Omar,Cellar
boxing,Friday,19:00,1,Omar,Ring
"""

PHONE = "+12125550100"


def write_workspace(folder, settings="", files=None):
    for name, text in ({"business.yaml": BUSINESS + settings, "schedule.csv": SCHEDULE} | (files or {})).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder
