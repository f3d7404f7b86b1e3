flow: staff_alert
about: What the staff under "alerts" are sent when a thread needs a person.
language: en
starts:
  event: staff.alerted
steps:
  alert:
    if: escalated
    then:
      say: "Nobody has answered {{ who }} yet: {{ reason }}. {{ link }}"
    else:
      say: "{{ who }} needs a person: {{ reason }}. {{ link }}"
