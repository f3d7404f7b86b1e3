flow: confirmation
about: Confirms a booking, then asks a new client's name and the owner's own questions. Any of them can be skipped.
language: en
steps:
  start:
    if: bookings and bookings | length > 1 and (bookings[0].title != bookings[1].title or bookings[0].title != (bookings | last).title)
    then: booked_several
    else: booked

  booked_several:
    say: |
      You're booked:
      {% for each in bookings %}
      - {{ each.title }} {{ each.when }}{{ each.for_whom }}, ref {{ each.reference }}
      {% endfor %}
      Details and calendar: {{ booking.link }}
    go: name

  booked:
    say: |
      You're booked: {{ booking.title }} {{ booking.when }}{{ bookings | later_dates }}{{ booking.for_whom }}. Ref {{ booking.reference }}. Details and calendar: {{ booking.link }}
    go: name

  name:
    if: client.name
    then: next_question
    ask: What's your name?
    expect: name
    save: name
    optional: yes
    replies:
      yes, acknowledge, thanks: keep waiting
      no, skip: next_question
    silence:
      - after: 1 hour
        go: end
    do: save_name
    say: Thanks, {{ client.name }}!
    go: next_question

  next_question:
    do: next_question
    outcomes:
      open: open_question
      choice: choice_question
      done: done

  open_question:
    ask: "{{ question.text }}"
    expect: text
    optional: yes
    replies:
      # A second Y for the booking must not be saved as the answer.
      yes:
        say: Could you tell me a little more?
        go: keep waiting
      thanks: keep waiting
      skip: next_question
    silence:
      - after: 1 hour
        go: end
    go: save

  choice_question:
    ask: "{{ question.text }}"
    choices: question.choices
    save: reply
    optional: yes
    replies:
      thanks, acknowledge: keep waiting
      skip: next_question
      other: save
    silence:
      - after: 1 hour
        go: end
    go: save

  save:
    do: save_answer
    go: next_question

  done:
    if: reply
    then:
      say: Got it, thank you. See you {{ booking.when }}.
      go: invite
    go: invite

  invite:
    if: name and not client.marketing
    then:
      say: If you'd like news and offers from us too, text OFFERS.
