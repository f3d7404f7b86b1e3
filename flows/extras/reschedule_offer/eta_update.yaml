flow: eta_update
about: Tells a client when staff now expect to begin. Updates that come close together merge, and the newest wins.
language: en
starts:
  event: route.eta
outside_events:
  route.eta: [booking, eta]
ends_on: [booking.cancelled, booking.moved]
sends: notice
urgent: yes
steps:
  gather:
    do: save_eta
    outcomes:
      gone: end
    wait: until moment
    go: wait_to_speak

  wait_to_speak:
    do: give_up_at
    with: {time: "{{ eta if eta > booking.finish else booking.finish }}"}
    wait: until reachable
    go: tell

  tell:
    do: take_eta
    outcomes:
      same: end
    say: "New estimated start for your {{ booking.title }}: {{ eta }}. Reply N if that doesn't work."
    replies:
      yes, acknowledge, thanks: end
      no:
        set: {cause: overrun, until: "{{ eta }}"}
        run: reschedule_offer
    silence:
      - at: eta
        go: end
