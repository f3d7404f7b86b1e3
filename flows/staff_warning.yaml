flow: staff_warning
about: What the staff under "alerts" are sent about a problem that concerns the whole business.
language: en
starts:
  event: staff.warned
steps:
  warn:
    say: "{{ business.name }} needs your attention. {{ problem }} {{ link }}"
