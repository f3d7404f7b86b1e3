# Your team. Change what you like, then try it with: textdesk test .
name: Larkspur Labs
id: larkspur
phone: +1 212 555 0170          # The Twilio number that guests text. Leave it out for Slack alone.
timezone: America/New_York      # For anyone whose own zone is not known.
currency: USD
languages: [en, es, fr, pt, de] # Each teammate is written to in their Slack language, if it is here.
contact: ops@larkspur.example

extras: [team]

team:
  working_hours:                # Each person can set their own, with "prefs".
    Mon-Fri: 09:00-17:00
  length: 30 minutes            # Unless the request says otherwise.
  buffer: 10 minutes            # Kept free before and after.
  nudge_after: 4 hours
  join_link: https://meet.example.com/larkspur

  # Those who take part by text and may arrange meetings. They are named like anyone else: @Dana.
  # people:
  #   Dana: +1 212 555 0171
