flow: prices
about: Gives prices and lengths.
language: en
starts:
  intent: price
steps:
  start:
    if: not business.services
    then:
      run: no_answer
    go: list

  list:
    do: list_prices
    say: |
      {% for each in offerings %}
      {{ each.title }}: {{ each.price or "free" }}, {{ each.length }}
      {% endfor %}
      {% if more %}
      There's more: ask about a service by name.
      {% endif %}
    if: request.services and not client.has_question
    then: book_it

  book_it:
    replies:
      book, details:
        do: read_request
        run: booking
    silence:
      - after: 1 hour
        go: end
