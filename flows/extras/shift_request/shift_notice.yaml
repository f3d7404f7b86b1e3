flow: shift_notice
about: Tells a staff member that their next client is coming earlier.
language: en
starts:
  event: gap.closed
sends: notice
urgent: yes
steps:
  tell:
    do: give_up_at
    with: {time: "{{ booking.when }}"}
    say: "{{ client_name }} is coming earlier: {{ booking.title }} {{ booking.when }} instead of {{ was.time }}."
