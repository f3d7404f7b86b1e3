flow: teachers
about: Says who gives each service.
language: en
starts:
  intent: teachers
steps:
  list:
    do: list_teachers
    outcomes:
      none:
        run: no_answer
    say: |
      {% for team in teams %}
      {{ team.title }}: {{ team.staff }}
      {% endfor %}
