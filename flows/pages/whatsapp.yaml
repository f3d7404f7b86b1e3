# The template to have approved. Meta refuses one that begins or ends with a variable, or that has few words of its own.
about_a_booking: >-
  Hello, this is {{ name }} with an update on your booking for {{ service }}, which is set for {{ time }}.
  Here is what you need to know: {{ news }} If you have any questions about this booking, just reply to this message.
