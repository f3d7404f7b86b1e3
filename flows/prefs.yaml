flow: prefs
about: Shows and changes someone's time zone, language, quiet and working hours, calendar feed and join link.
language: en
starts:
  intent: prefs
  event: calendar.pasted
steps:
  start:
    if: is_pasted
    then: pasted
    do: read_preference
    outcomes:
      zone: {if: reply, then: save_zone, else: zone}
      quiet_hours: {if: reply, then: save_quiet_hours, else: quiet_hours}
      working_hours: {if: reply, then: save_working_hours, else: working_hours}
      join_link: {if: reply, then: save_join_link, else: join_link}
      calendar: pasted
      none: menu

  pasted:
    do: set_pasted_feed
    outcomes:
      unclear: calendar
    go: try_calendar

  menu:
    do: show_preferences
    ask: |
      1. Time zone: {{ prefs.zone }}
      2. Language: {{ prefs.language }}
      3. Quiet hours: {{ prefs.quiet_hours }}
      {% if prefs.has_meetings %}
      4. Working hours: {% for each in prefs.working_hours %}{{ each.days }} {{ each.times }}{% if not loop.last %}; {% endif %}{% endfor %}
      5. Calendar feed: {% if not prefs.feed_host %}none{% elif prefs.feed_works %}{{ prefs.feed_host }}{% else %}{{ prefs.feed_host }} (can't be read){% endif %}
      6. Join link: {% if prefs.join_link %}{{ prefs.join_link }}{% else %}none{% endif %}
      {% endif %}
      To change one, reply with its number.
    optional: yes
    replies:
      1, zone, time zone, timezone: zone
      2, language: language
      3, quiet hours: quiet_hours
      4, working hours:
        if: prefs.has_meetings
        then: working_hours
        else: menu
      5, calendar, calendar feed:
        if: prefs.has_meetings
        then: calendar
        else: menu
      6, join link:
        if: prefs.has_meetings
        then: join_link
        else: menu
    buttons:
      1: Time zone
      2: Language
      3: Quiet hours
      4: "{% if prefs.has_meetings %}Working hours{% endif %}"
      5: "{% if prefs.has_meetings %}Calendar feed{% endif %}"
      6: "{% if prefs.has_meetings %}Join link{% endif %}"
    silence:
      - after: 1 hour
        go: end

  zone:
    ask: Which time zone? Name it or its city, like Europe/Berlin or Chicago. 0 resets it.
    expect: text
    optional: yes
    replies:
      0: save_zone
      other: save_zone
    buttons: {0: Reset}
    go: save_zone

  save_zone:
    do: set_zone
    outcomes:
      unclear:
        say: I can't make that out.
        go: zone
    go: saved

  language:
    ask: Which language?
    choices: prefs.languages
    each: "{{ choice.name }}"
    optional: yes
    do: set_language
    go: saved

  quiet_hours:
    ask: When should I keep quiet? Like 22:00-07:00. 0 resets it.
    expect: text
    optional: yes
    replies:
      0: save_quiet_hours
      other: save_quiet_hours
    buttons: {0: Reset}
    go: save_quiet_hours

  save_quiet_hours:
    do: set_quiet_hours
    outcomes:
      unclear:
        say: I can't make that out.
        go: quiet_hours
    go: saved

  working_hours:
    ask: Which hours are for work? Like 9-17, or Mon-Thu 9-17, Fri 9-13. 0 resets it.
    expect: text
    optional: yes
    replies:
      0: save_working_hours
      other: save_working_hours
    buttons: {0: Reset}
    go: save_working_hours

  save_working_hours:
    do: set_working_hours
    outcomes:
      unclear:
        say: I can't make that out.
        go: working_hours
    go: saved

  calendar:
    ask: What is the calendar's secret iCal address? I keep only when it's busy, never what for. 0 removes it.
    expect: text
    optional: yes
    replies:
      0:
        do: set_calendar_feed
        outcomes:
          unclear: calendar
        go: saved
      other: save_calendar
    buttons: {0: Remove}
    go: save_calendar

  save_calendar:
    do: set_calendar_feed
    outcomes:
      unclear:
        say: That isn't a link that starts with https://.
        go: calendar
    go: try_calendar

  try_calendar:
    do: check_calendars
    outcomes:
      checked, timed_out: report

  report:
    do: report_on_calendar
    outcomes:
      read: saved
      not_public:
        say: I can only read calendars at public https addresses.
        go: calendar
      unreachable:
        say: Nothing could be fetched from that address, so it won't count as free time.
        go: calendar
      broken:
        say: That address isn't an iCal file that I can read, so it won't count as free time.
        go: calendar

  join_link:
    ask: Which link should people join your meetings by? 0 removes it.
    expect: text
    optional: yes
    replies:
      0: save_join_link
      other: save_join_link
    buttons: {0: Remove}
    go: save_join_link

  save_join_link:
    do: set_join_link
    outcomes:
      unclear:
        say: That isn't a link that starts with https://.
        go: join_link
    go: saved

  saved:
    say: Saved.
    go: menu
