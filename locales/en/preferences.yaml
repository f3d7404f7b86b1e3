# Asking to see and change preferences.
intents:
  prefs:
    keywords: (my|change|change my|show my)? (prefs|preferences|settings)
    phrases:
      - (set|change|update|switch|fix) my? (time zone|timezone|quiet hours|working hours|work hours|join link)
      - my (time zone|timezone|working hours|work hours|hours) (is|are) | (connect|link|sync) my calendar
neutral_words: prefs
