flow: no_show_watch
about: Asks staff about a client who has not checked in by the end of the grace time. Silence marks nobody.
language: en
starts: 0 minutes after booking
ends_on: [booking.attended, booking.no_show, booking.disrupted]
sends: service
steps:
  start:
    if: booking.place and not booking.class_id
    then: end
    do: check_attendance
    outcomes:
      marked: end
    wait: until grace.ends
    go: ask

  ask:
    do: request_approval
    with: {role: "{{ grace.decided_by }}", event: attendance.doubted, until: "{{ grace.decide_by }}"}
    outcomes:
      nobody: unanswered
    go: wait

  wait:
    do: check_approval
    outcomes:
      approved: absent
      denied: present
    wait: until pending.due
    on:
      approval.decided: wait
    go: escalate

  escalate:
    do: escalate_approval
    outcomes:
      nobody: wait
      lapsed: unanswered
    go: wait

  absent:
    do: mark_no_show
    with: {by: "{{ approval.decided_by }}"}
    outcomes:
      gone: end

  present:
    do: mark_attended
    with: {by: "{{ approval.decided_by }}"}
    outcomes:
      gone: end

  unanswered:
    tell_staff: did not check in, and nobody has said whether they came
