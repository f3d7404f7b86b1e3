flow: marketing_consent
about: Asks for consent to marketing. A yes is recorded with the wording that was shown.
language: en
starts:
  intent: offers
steps:
  ask:
    if: client.marketing
    then:
      say: You already get our offers. Reply STOP to opt out.
      go: end
    ask: >-
      Would you like automated texts from {{ business.name }} with offers and news, at most one a day?
      You don't have to agree in order to book. Msg & data rates may apply, and STOP opts out. Reply Y or N.
    optional: yes
    replies:
      yes:
        do: record_marketing_consent
        say: Thanks, you're on the list.
      no:
        say: OK, no offers. You'll only hear about your own bookings.
    silence:
      - after: 1 hour
        go: end
