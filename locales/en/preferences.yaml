# Asking to see and change preferences.

values:
  setting:
    zone: time zone | timezone | tz
    quiet_hours: quiet hours
    working_hours: working hours | work hours | my hours | my working day
    calendar: (connect|link|sync|add) my calendar | calendar feed
    join_link: (join|meeting|zoom|video) link | my link

grammar:
  which_setting: <setting> (to|is|are|as|should be)? now?
  after_a_setting: time $ | <please> | thanks | thank you | from now on | now $ | instead

intents:
  prefs:
    keywords: (my|change|change my|show my)? (prefs|preferences|settings) | my? (time zone|timezone|quiet hours)
    phrases:
      - (set|change|update|switch|fix) my? (time zone|timezone|tz|quiet hours|working hours|work hours|join link)
      - (set|change|update) my (hours|(meeting|zoom|video)? link) | (connect|link|sync) my calendar
      - my (time zone|timezone|tz|quiet hours|working hours|work hours|hours|(join|meeting|zoom) link) (is|are)
      - <start> (time zone|timezone|tz) ,? (<name>|<unknown>)
      - what (is|are) my (time zone|timezone|quiet hours|working hours)

neutral_words: prefs
