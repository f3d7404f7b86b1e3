flow: one_at_a_time
about: Answers "1 and 2" at a list that takes one choice. The list is then shown again.
language: en
starts:
  event: answer.several
steps:
  explain:
    say: Which of those first?
