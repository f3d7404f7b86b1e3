# Asking to see and change preferences.
intents:
  prefs:
    keywords: (my|change|change my|show my)? (prefs|preferences|settings)
neutral_words: prefs
