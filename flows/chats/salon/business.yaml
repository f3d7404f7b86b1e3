# The business that the chats beside this file are played against.
name: Oak Salon
phone: +1 212 555 0160
timezone: America/New_York
currency: USD
languages: [en, de]
contact: hello@oaksalon.example
hours:
  Mon-Sat: 09:00-19:00

staff:
  Jess: {}
  Marco: {}
  Tina: {}

services:
  cut: {name: Haircut, keywords: [cut, trim], staff: [Jess, Marco, Tina], length: 45 minutes, price: 60}
  color: {name: Color, keywords: [colour], staff: [Jess, Tina], length: 90 minutes, price: 120}
  blowout: {name: Blowout, staff: [Jess, Marco, Tina], length: 30 minutes, price: 40}

answers:
  parking: {keywords: [parking], say: There is free parking behind the salon.}
