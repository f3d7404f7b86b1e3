flow: agenda
about: Answers "what's on?" with their meetings, where there is no timetable.
language: en
starts:
  intent: timetable
steps:
  which:
    if: business.services
    then:
      run: timetable
    else:
      run: my_meetings
