name: Harbor Studio
phone: +1 212 555 0100
timezone: America/New_York
currency: USD
contact: hello@harbor.example
hours: 06:00-21:00
staff:
  Ines:
    away: 2027-06-01
services:
  yoga:
    name: Yoga
    length: 60 minutes
    price: 20
  boxing:
    name: Boxing
    length: 60 minutes
    price: 25
