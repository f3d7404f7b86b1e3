name: Harbor Studio
phone: +1 212 555 0100
timezone: America/New_York
currency: USD
languages: [en, es, fr, pt, de]
contact: hello@harbor.example
unpaid_seats: 3
daily_segments: 500
alerts:
  - slack:U0DESK1
  - to: owner@harbor.example
    escalation: yes
services:
  yoga:
    name: Yoga
    length: 60 minutes
    price: 20
  boxing:
    name: Boxing
    length: 60 minutes
    price: 25
