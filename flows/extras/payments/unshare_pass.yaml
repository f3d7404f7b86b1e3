flow: unshare_pass
about: Takes someone off a client's shared pass.
language: en
starts:
  intent: unshare_pass
steps:
  which:
    do: list_relatives
    outcomes:
      none:
        say: You don't share a pass with anyone.
    choices: relatives
    each: "{{ choice.name }}"
    ask: |
      Who should come off your pass?
      {{ choices }}
    optional: yes
    silence:
      - after: 1 hour
        go: end
    go: unshare

  unshare:
    do: unshare_passes
    say: "{{ choice.name }} can no longer book with your pass. Their bookings stand."
