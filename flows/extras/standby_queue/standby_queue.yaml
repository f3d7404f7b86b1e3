flow: standby_queue
about: Joins a queue by its keyword, after a short intake that resumes where it stopped.
language: en
starts:
  event: queue.wanted
steps:
  start:
    do: check_hours
    outcomes:
      closed:
        say: Sorry, we're closed.{% if opens %} The line opens {{ opens }}.{% endif %}
    go: begin

  begin:
    do: begin_joining
    outcomes:
      resumed:
        say: Let's pick up where we left off.
        go: name
      in_line:
        run: queue_place
    go: name

  name:
    if: client.name
    then: next_question
    ask: What's your name?
    expect: name
    save: name
    replies:
      no, skip, other: next_question
      leave_queue: not_joining
    silence:
      - after: 30 minutes
        go: end
    do: save_name
    go: next_question

  next_question:
    do: next_queue_question
    outcomes:
      open: open_question
      choice: choice_question
      done: join

  open_question:
    ask: "{{ question.text }}"
    expect: text
    replies:
      skip: save
      leave_queue: not_joining
    silence:
      - after: 30 minutes
        go: end
    go: save

  choice_question:
    ask: "{{ question.text }}"
    choices: question.choices
    save: reply
    replies:
      skip, other: save
      leave_queue: not_joining
    silence:
      - after: 30 minutes
        go: end
    go: save

  save:
    do: save_queue_answer
    go: next_question

  join:
    do: join_queue
    outcomes:
      gone: begin
    run: queue_place

  not_joining:
    do: leave_queue
    outcomes:
      gone: end
    say: OK, you're out of the line.
