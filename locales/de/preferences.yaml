# Asking to see and change preferences.

values:
  setting:
    zone: zeitzone
    quiet_hours: ruhezeit | ruhezeiten
    working_hours: arbeitszeit | arbeitszeiten
    calendar: kalender (verbinden|verknüpfen)
    join_link: (mein|meinen) link

grammar:
  which_setting: <setting> bitte? (auf|zu|ist|sind)? jetzt?
  after_a_setting: <please> | danke | ändern | einstellen | stellen | setzen | umstellen

intents:
  prefs:
    keywords: meine? (einstellungen|zeitzone)
    phrases:
      - (zeitzone|arbeitszeit|ruhezeit) ... (ändern|einstellen|stellen|setzen|umstellen) | kalender (verbinden|
        verknüpfen)
      - (ändere|stell|stelle|setz|setze) (meine|die) (zeitzone|arbeitszeit|ruhezeit) | meine (zeitzone|arbeitszeit) ist
