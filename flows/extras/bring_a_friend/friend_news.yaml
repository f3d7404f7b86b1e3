flow: friend_news
about: Keeps the inviter informed of what their friend does.
language: en
starts:
  event: friend.news
sends: service
steps:
  start:
    do: give_up_at
    with: {time: "{{ seat.when }}"}
    if: news == "booked"
    then:
      say: Your friend{% if friend %} {{ friend }}{% endif %} is booked for {{ seat.title }} {{ seat.when }}. See you both there!
      go: end
    go: not_booked

  not_booked:
    if: news == "lost"
    then:
      say: The place held for your friend in {{ seat.title }} {{ seat.when }} has been released.
      go: end
    go: still_held

  still_held:
    if: news == "declined"
    then:
      say: Your friend{% if friend %} {{ friend }}{% endif %} can't make it. Someone else can use the code until {{ seat.expires }}.
    else:
      say: Your friend{% if friend %} {{ friend }}{% endif %} has texted the code. I'll tell you when they book.
