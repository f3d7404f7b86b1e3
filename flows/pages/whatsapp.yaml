# The template to have approved. Meta refuses one that begins or ends with a variable, or that has few words of its own.
about_a_booking: >-
  Hello, this is {{ name }} with an update on your booking for {{ service }}, which is set for {{ time }}.
  Please note: {{ news }} If you have any questions, just reply to this message.
