flow: attachment
about: Passes a voice note, a video, a location or a file to staff.
language: en
starts:
  event: attachment.received
steps:
  voice:
    if: kind == "voice note"
    then:
      say: I can't listen to voice notes, so I've passed yours to the team. If it can't wait, please type it.
      tell_staff: sent a voice note
    else: location

  location:
    if: kind == "location"
    then:
      say: Thanks! I've passed your location to the team.
      tell_staff: sent a location
    else:
      say: Thanks! I can't open that, so I've passed it to the team.
      tell_staff: sent a video or a file
