flow: which_question
about: Asks which question a yes or a no was for, when two went out close together.
language: en
starts:
  event: answer.ambiguous
steps:
  which:
    choices: questions
    each: "{{ choice.title }} {{ choice.when }}"
    ask: |
      Which one is that for?
      {{ choices }}
    silence:
      - after: 30 minutes
        go: end
    do: pass_answer
    outcomes:
      closed:
        say: Sorry, that one is no longer open.
