flow: photo
about: Passes a photo that nothing asked for to staff.
language: en
starts:
  event: photo.received
steps:
  pass_on:
    say: Thanks! I can't see photos, so I've told the team about it.
    tell_staff: sent a photo
