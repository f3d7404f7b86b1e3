flow: queue_report
about: Tells those who run a queue whether the client they called is coming.
language: en
starts:
  event: queue.reported
sends: notice
urgent: yes
steps:
  tell:
    do: give_up_at
    with: {time: "{{ place.stale_at }}"}
    if: place.is_here
    then:
      say: "{{ place.name }} is here."
    else:
      say: "{{ place.name }} isn't coming now. Text NEXT to call someone else."
