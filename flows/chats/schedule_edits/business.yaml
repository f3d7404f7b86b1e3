name: Juniper Studio
phone: +1 212 555 0150
timezone: America/New_York
currency: USD
contact: hello@juniper.example
hours: 06:00-21:00
book_within: 3 weeks
services:
  yoga:
    name: Yoga
    length: 60 minutes
    price: 20
