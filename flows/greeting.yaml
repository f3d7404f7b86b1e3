flow: greeting
about: Says hello, and how to book.
language: en
starts:
  intent: greeting
steps:
  hello:
    if: client.has_question or not business.services
    then:
      say: Hi{% if client.name %} {{ client.name }}{% endif %}!
    else:
      say: Hi{% if client.name %} {{ client.name }}{% endif %}! Tell me what you'd like and when, like "{{ business.services | first }} tomorrow", or ask about times and prices.
