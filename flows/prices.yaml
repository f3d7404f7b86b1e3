flow: prices
about: Gives prices and lengths.
language: en
starts:
  intent: price
steps:
  list:
    do: list_prices
    say: |
      {% for each in offerings %}
      {{ each.title }}: {{ each.price or "free" }}, {{ each.length }}
      {% endfor %}
      {% if more %}
      There's more: ask about a service by name.
      {% endif %}
