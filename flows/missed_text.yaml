flow: missed_text
about: Answers a text that came during an outage. It is not acted on, since it may no longer hold.
language: en
starts:
  event: text.missed
sends: service
steps:
  apologise:
    tell_staff: a text came while the server could not be reached, and was not acted on
    say: Sorry, your last text reached us late, so nothing was done about it. The team has it, or you can text again.
