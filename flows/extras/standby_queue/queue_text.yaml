flow: queue_text
about: Answers HERE, LATE, LEAVE and "how long?" from someone who is in a queue.
language: en
starts:
  event: queue.texted
steps:
  read:
    if: intent == "arrived"
    then: here
    else:
      if: intent == "running_late"
      then: late
      else:
        if: intent in ["leave_queue", "leave_waitlist", "cancel"]
        then: leave
        else:
          run: queue_place

  here:
    do: mark_here
    outcomes:
      waiting:
        say: Thanks, we know you're here. You're number {{ place.position }}, and the wait is about {{ place.wait }}.
      called:
        say: Thanks, we'll be right with you.
        go: report
      joining, gone: end

  late:
    do: move_back
    outcomes:
      gone: end
    say: No problem. You're now number {{ place.position }}, and the wait is about {{ place.wait }}.
    if: was_called
    then: report

  leave:
    do: leave_queue
    outcomes:
      gone: end
    say: OK, you're out of the line.
    if: was_called
    then: report

  report:
    do: notify
    with: {role: "{{ place.run_by }}", event: queue.reported}
    outcomes:
      nobody: end
