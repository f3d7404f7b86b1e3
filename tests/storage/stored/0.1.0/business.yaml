name: Juniper Studio
phone: +1 212 555 0150
timezone: America/New_York
currency: USD
languages: [en, es]
contact: hello@juniper.example
hours: 06:00-21:00
book_within: 14 days
extras:
  [team, shift_request, reschedule_offer, standby_queue, document_request, invite_waves, bring_a_friend, check_in,
   after_hours, approval]

people:
  Kim: +1 212 555 0112

passes:
  three: {name: 3-class pass, credits: 3, price: 50, lasts: 30 days, services: yoga}

staff: [Theo]

services:
  yoga: {name: Yoga, length: 60 minutes, price: 20}
  spin: {name: Spin, length: 45 minutes, price: 18}
  pilates: {name: Pilates, length: 50 minutes, price: 30, payment: in advance}
  climbing: {name: Climbing, length: 60 minutes, price: 25}
  massage: {name: Massage, staff: Theo, length: 60 minutes, price: 60}

queues:
  fitting: {name: Shoe fitting, keywords: [WALKIN], run_by: Kim}

documents:
  waiver: {name: Climbing waiver, kind: agreement, terms: "https://juniper.example/waiver", services: climbing}
