# The words around an email, and on the page that its unsubscribe link opens.
subject: A message from {{ business.name }}
staff_subject: "{{ business.name }}: something needs a person"
instead_of_a_text: Our text didn't reach you, so we've emailed it. To answer, text {{ business.phone }} or contact {{ business.contact }}.
how_to_stop: "To stop these emails: {{ link }}"
question: Stop emails from {{ business.name }}?
unsubscribe: Unsubscribe
stopped: You'll get no more emails from {{ business.name }}.
resume: Get these emails again
