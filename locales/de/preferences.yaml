# Asking to see and change preferences.
intents:
  prefs:
    keywords: meine? (einstellungen|zeitzone)
    phrases: (zeitzone|arbeitszeit|ruhezeit) (ändern|einstellen) | kalender (verbinden|verknüpfen)
