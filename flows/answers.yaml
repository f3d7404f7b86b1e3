flow: answers
about: Gives one of the answers in business.yaml.
language: en
starts:
  event: topic.raised
steps:
  tell:
    say: "{{ answer }}"
