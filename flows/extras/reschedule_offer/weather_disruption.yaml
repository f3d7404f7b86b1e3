flow: weather_disruption
about: Offers other times for a booking that the weather has ruled out.
language: en
starts:
  event: weather.rain
outside_events:
  weather.rain: [booking]
sends: notice
steps:
  offer:
    set: {cause: weather}
    run: reschedule_offer
