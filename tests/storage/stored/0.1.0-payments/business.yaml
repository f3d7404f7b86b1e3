name: Juniper Studio
phone: +1 212 555 0150
timezone: America/New_York
currency: USD
languages: [en, es]
contact: hello@juniper.example
hours: 06:00-21:00
book_within: 14 days
quiet_hours: 21:00-08:00

payment:
  - {clients: past no-shows, pay: in advance, hold: 5 minutes}
  - deposit: 50%

cancellation:
  fees:
    24 hours: 25%

passes:
  three:
    name: 3-class pass
    credits: 3
    price: 50
    lasts: 14 days
    services: [yoga, spin]
    share_with: 1
    pause: 14 days
  monthly:
    name: Monthly membership
    credits: unlimited
    price: 120
    lasts: 14 days
    services: yoga

services:
  yoga: {name: Yoga, length: 60 minutes, price: 20}
  spin: {name: Spin, length: 45 minutes, price: 18}
  pilates:
    name: Pilates
    length: 50 minutes
    price: 30
    payment: in advance
  meditation: {name: Meditation, length: 30 minutes, price: free}
