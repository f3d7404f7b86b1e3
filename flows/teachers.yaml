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
        say: I don't have that information. Text PERSON if you'd like to ask the team.
    say: |
      {% for team in teams %}
      {{ team.title }}: {{ team.staff }}
      {% endfor %}
