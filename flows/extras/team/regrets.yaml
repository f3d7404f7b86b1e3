flow: regrets
about: Tells the organiser who can't make it, and offers other times if the meeting needs them.
language: en
starts:
  event: meeting.regrets
ends_on: [meeting.moved, meeting.cancelled, meeting.started]
sends: notice
urgent: yes
steps:
  tell:
    say: "{{ absent }} can't make {{ meeting.name }}, {{ meeting.when }}.{% if not is_needed %} It can go ahead without them.{% endif %}"
    if: is_needed
    then:
      run: other_times
