flow: queue_next
about: Calls the next in a queue, when someone who runs it texts NEXT or another system raises queue.next.
language: en
starts:
  keyword: [next, siguiente, suivant, próximo, weiter]
  event: queue.next
outside_events:
  queue.next: [queue]
sends: notice
steps:
  start:
    if: queue
    then:
      do: call_next
      outcomes:
        empty: end
    do: find_own_queues
    outcomes:
      several: which
      none:
        run: nothing_open
    go: call

  which:
    choices: queues
    each: "{{ choice.title }}"
    ask: |
      Which line?
      {{ choices }}
    optional: yes
    set: {queue: "{{ choice.id }}"}
    go: call

  call:
    do: call_next
    outcomes:
      empty:
        say: Nobody is waiting.
    say: >-
      Called: {{ place.name }}{% if place.is_here %}, who is here{% endif %}.{% for answer in place.answers %} {{ answer }}.{% endfor %}
      Still waiting: {{ place.behind }}.
