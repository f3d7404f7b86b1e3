name: Happy Hounds
phone: +1 503 555 0140
timezone: America/Los_Angeles
currency: USD
languages: [en]
contact: hello@hounds.example
hours: 08:00-19:00
book_within: 14 days
sends_per_second: 100
alerts: +1 503 555 0110

extras:
  - shift_request
  - reschedule_offer
  - standby_queue
  - document_request
  - invite_waves
  - bring_a_friend
  - check_in
  - after_hours
  - approval

staff: [Theo, Priya]

services:
  bath: {name: Bath, staff: [Theo], length: 60 minutes, starts_every: 30 minutes, price: 35}
  walk: {name: Walk, staff: [Theo, Priya], length: 60 minutes, starts_every: 60 minutes, price: 20}
  trim: {name: Trim, staff: [Priya], length: 30 minutes, starts_every: 30 minutes, price: 15}
  daycare: {name: Daycare, length: 8 hours, price: 40}
  agility: {name: Agility, length: 60 minutes, price: 25}
  swim: {name: Swim, length: 60 minutes, price: 30}
  obedience: {name: Obedience, length: 60 minutes, price: 20}
  gala: {name: Gala, length: 2 hours, price: 10}

people:
  Theo: +1 503 555 0111
  Kim: [+1 503 555 0112, slack:U0KIM1]
  Lee: +1 503 555 0113
  Max: +1 503 555 0114

roles:
  front_desk: {held_by: [Kim, Lee], escalate_to: owner, escalate_after: 20 minutes}
  owner: Max

no_shows_decided_by: front_desk
urgent_words: [bleeding, locked out]

groups: [members, regulars]

queues:
  nails:
    name: Walk-in nails
    keywords: [WALKIN]
    run_by: Theo
    questions:
      dog:
        ask: What's your dog's name?
      size:
        ask: How big is your dog?
        choices: [Small, Large]
  photos:
    name: Portraits
    keywords: [PORTRAIT]
    run_by: Theo

documents:
  rabies:
    name: Rabies certificate
    kind: photo
    services: daycare
    for_each: attendee
    valid_for: 30 days
    approved_by: front_desk
  waiver:
    name: Agility waiver
    kind: agreement
    terms: https://hounds.example/waiver
    services: agility
    version: 1
  health:
    name: Vet's note
    kind: photo
    services: swim
    checked_by: vet_check

invitations:
  gala:
    say: Join us for our spring gala!
    service: gala
    when: 2027-03-13 17:00
    waves:
      - {group: members, at: 2027-03-10 10:00, seats: 1}
      - {group: regulars, at: 2027-03-11 10:00, invitations: 5}
