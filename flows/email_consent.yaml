flow: email_consent
about: Asks for an email address, and for consent to use it when a text cannot be delivered.
language: en
starts:
  keyword: [email, e-mail, correo, courriel]
steps:
  address:
    ask: If a text can't reach you, we can email it instead. What's your email address?
    expect: text
    optional: yes
    replies:
      no, skip: refused
    silence:
      - after: 1 hour
        go: end
    do: read_email_address
    outcomes:
      unclear:
        say: That doesn't look like an email address.
        go: address
    go: agree

  agree:
    ask: May {{ business.name }} email {{ email }} when a text about your bookings can't be delivered? Reply Y or N.
    optional: yes
    replies:
      yes:
        do: record_email_consent
        say: Thanks. Every email has a link to unsubscribe.
      no: refused
    silence:
      - after: 1 hour
        go: end

  refused:
    do: revoke_email_consent
    say: OK, no emails.
