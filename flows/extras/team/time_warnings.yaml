flow: time_warnings
about: Says what to bear in mind about the times just found.
language: en
sends: notice  # So that it is never parted from the times.
steps:
  hours:
    if: not awkward
    then: no_feed
    say: No free time is within everyone's working hours. These are the least awkward.
    go: no_feed

  no_feed:
    if: not unchecked
    then: bad_feed
    say: "Calendar not checked: {{ unchecked }}."
    go: bad_feed

  bad_feed:
    if: not unreadable
    then: end
    say: "Calendar could not be read, so may be busy: {{ unreadable }}."
