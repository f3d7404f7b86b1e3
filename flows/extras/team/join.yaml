flow: join
about: Asks a guest, from their own phone, whether they may be texted about meetings.
language: en
starts:
  intent: join_team
steps:
  who:
    if: client.channel == "slack"
    then:
      run: team_hint
    else: agree

  agree:
    ask: May {{ business.name }} text this number with meeting invitations and reminders? Reply Y or N. Msg frequency varies. Msg & data rates may apply. Reply STOP to opt out.
    replies:
      yes:
        do: record_guest_consent
        if: client.name
        then: welcome
        else: name
      no:
        say: OK, nothing has changed.
    silence:
      - after: 1 hour
        go: end

  name:
    ask: What name should the team see?
    expect: name
    save: name
    optional: yes
    replies:
      skip: welcome
    do: save_name
    go: welcome

  welcome:
    say: The team can now invite this number. Times are in {{ client.zone }} time; PREFS changes that.
