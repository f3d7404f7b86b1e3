flow: running_late
about: Tells staff that a client is running late.
language: en
starts:
  intent: running_late
steps:
  report:
    do: report_lateness
    outcomes:
      none:
        say: I can't find a booking for you today, but I've told the team.
        tell_staff: running late, with no booking today
        do: save_note
    say: Thanks for letting us know. I've told the team that you're running late for {{ booking.title }} at {{ booking.time }}.
