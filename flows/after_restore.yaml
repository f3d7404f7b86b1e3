flow: after_restore
about: Answers a client whose thread staff have yet to put right, after the database was restored from a backup.
language: en
starts:
  event: text.after_restore
steps:
  explain:
    tell_staff: the database was restored, so the bot leaves their texts to you until this thread is marked as done
    say: Sorry, we've had a technical problem, and the team is checking your bookings. They have your text, and will get back to you.
