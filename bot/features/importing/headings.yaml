# What other systems call each column. Case, accents, spaces and punctuation do not count, and N is any number.
#
# called:      Lists of headings, the surest first. A list counts only if the file has none from the lists above it.
#              A column's own name is in the first, unless it is written in another.
# several:     Every heading that stands for the column is read.
# looks like:  A pattern for headings that may hold it. While no column is taken for it, the owner is asked about these.
# always ask:  The owner is asked even if one is.

phone:
  several: true
  called:
    - [phone number, telephone, tel, contact number, client phone, customer phone, phone no, phone N, primary phone,
       mobile, mobile phone, mobile number, mobile phone number, mobile no, phone mobile, client mobile, mobile N,
       cell, cell phone, cell number, cell phone number, phone cell, sms number,
       home phone, home phone N, work phone, business phone, business phone N, other phone,  # Outlook, Mindbody
       day phone, night phone,  # Vagaro
       phone N value,  # Google Contacts
       text reminder number, invitee phone number,  # Calendly
       primary contact, primary number, primary phone number,  # MoeGo
       telefono, telefone, telefon, movil, celular, portable, handy]
  looks like: ^(?!.*\b(carrier|provider|app|service|van|emergency)\b).*\b(mobile|cell|cellular)\b
  always ask: true
phone label:
  several: true
  called:
    - [phone N label, phone N type, phone type]  # Google Contacts
email:
  called:
    - [email address]

name:
  called:
    - [full name, client, client name, customer, customer name, invitee name, member name, nombre, nome]
    - [display name, contact name, owner name, pet owner, parent, parent name]
first name:
  called:
    - [given name, vorname, prenom]
    - [client first name, customer first name, invitee first name, owner first name]
last name:
  called:
    - [surname, family name, nachname, apellido]
    - [client last name, customer last name, invitee last name, owner last name]
language:
  called:
    - [lang, preferred language]

opted out:
  called:
    - [opt out, sms opt out, unsubscribed, stop, do not text, do not contact, dnc]
  looks like: ^(?!.*\be ?mails?\b).*(\b(opt(ed)? ?out|unsub\w*|stop(ped)?|do not|dnc|blocked|blacklist\w*|sms|texts|texting)\b|^text\b)
  always ask: true
accepts texts:
  called:
    - [allow sms, allow texts, sms allowed, sms enabled, ok to text, can text, sms status]
marketing:
  called:
    - [consent, marketing consent, sms consent, sms marketing, opt in, opted in, sms opt in, subscribed]
consent date:
  called:
    - [consented at, consent at, consent given, opt in date, date of consent]
consent source:
  called:
    - [opt in source, consent method]
consent wording:
  called:
    - [wording, consent text, opt in wording]

service:
  called:
    - [class, class name, class type, service name, event type name, event name]
    - [services, service s, service class, treatment]
    - [appointment type]  # In Vagaro, beside a Service, it says whether the client is new.
    - [description, event type, item]  # Mindbody
    - [type]  # Acuity
    - [name, title]
variant:
  called:
    - [variation, service variation, price point name]  # Square
date:
  called:
    - [start date, appointment date, class date]
    - [appt date, visit date, service date]
    - [booking date, day]
day:
  called:
    - [date, class date]
    - [day, days, weekday, day of week]
    - [weekdays, days of week, day s]
    - [start date]
start:
  called:
    - [time, start time, starts, starts at, when, date time, start date time, appointment time, class time]
    - [start at, start date and time, date and time, appointment date time, appointment start time, appt time]
end:
  called:
    - [end time, ends, ends at, finish, end date time]
    - [end at, end date and time, appointment end time]
minutes:
  called:
    - [duration, duration minutes, duration min, duration mins, service duration, appointment duration, length]
from:
  called:
    - [first day, first date, first class, term start, valid from]
    - [start date]
until:
  called:
    - [to, till, last day, last date, last class, term end, valid until, end date]
  looks like: \b(until|untill|through|thru)\b
capacity:
  called:
    - [seats, spots, max capacity]
    - [class size, max size, max attendees, total capacity, places]
staff:
  called:
    - [teacher, instructor]
    - [staff member, staff name, teacher name, instructor name, employee, employee name, provider, assigned staff,
       team member,  # Square
       service provider,  # Vagaro
       groomer, stylist, therapist, barber, trainer, coach, practitioner, technician]
    - [calendar, user name]  # Acuity, Calendly
  looks like: \b(staff|employee|provider|teacher|instructor|team member|groomer|stylist|therapist|barber|trainer|coach|practitioner|technician|artist|specialist|professional|host|assigned|resource|with)s?\b
location:
  called:
    - [room]  # In Mindbody, beside a Room, the Location is the whole studio.
    - [location, place]
    - [venue, service address, client address, address]
seats:
  called:
    - [spots, party, party size, quantity, qty]
  looks like: \b(seats|spots|people|persons|group size|pax|headcount)\b|^guests$
attendees:
  called:
    - [attendee, pet, pet name, child]
    - [pets, pet s, pet names, child name, attendee name, participant, participant name, student, student name]
price:
  called:
    - [appointment price, event price, service price]  # Acuity, Calendly, MoeGo
    - [cost]
  looks like: \b(price|prices|cost|amount|total|subtotal|fee|charge|rate|revenue|sales)\b
notes:
  several: true
  called:
    - [note, comments, appointment notes, appointment note, client notes, booking note, staff alert,
       note from client, note from business,  # Square
       meeting notes,  # Calendly
       alert notes, ticket comments,  # MoeGo
       paid, amount paid, amount paid online, certificate code, payment status, deposit, deposit paid, prepaid]
status:
  called:
    - [booking status, appointment status, reservation status, visit status]
cancelled:
  called:
    - [canceled, is cancelled, is canceled]
    - [cancelled at, canceled at, date cancelled, date canceled]
  looks like: \bcancell?ed\b(?! by)|\bcancell?ation (date|time)
  always ask: true

pass:
  called:
    - [pass name, package, membership, plan, product, pricing option]
credits:
  called:
    - [credits left, credits remaining, remaining, balance, visits left, visits remaining, classes left]
expires:
  called:
    - [expiry, expiry date, expiration, expiration date, expires on, valid until, end date, last day]
  looks like: \b(expir\w*|exp|valid)\b
