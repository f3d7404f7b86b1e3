flow: queue_near
about: Tells a client that they are nearly at the front of a queue.
language: en
starts:
  event: queue.near
sends: notice
urgent: yes
steps:
  wait_to_speak:
    do: give_up_at
    with: {time: "{{ place.stale_at }}"}
    wait: until reachable
    go: tell

  tell:
    do: check_place
    outcomes:
      called, gone: end
    say: |
      {% if place.position == 1 %}You're next{% else %}You're {{ place.position }} away{% endif %}: about {{ place.wait }}.
      {% if not place.is_here %}Text HERE when you're with us, or LATE if you need longer.{% endif %}
