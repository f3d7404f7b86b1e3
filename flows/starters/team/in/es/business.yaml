# Tu equipo. Cambia lo que quieras y pruébalo con: textdesk test .
# Los nombres de los ajustes, a la izquierda de los dos puntos, se quedan en inglés.
name: Equipo Espliego
id: espliego                    # Tus registros se guardan con este nombre. No lo cambies nunca.
phone: +34 910 00 01 70         # El número de Twilio para invitados. Quítalo si solo usas Slack.
timezone: Europe/Madrid         # Para quien no tenga zona propia.
currency: EUR
languages: [es, en]             # Cada persona recibe los mensajes en su idioma de Slack, si está aquí.
form_of_address: informal       # informal (tú) o formal (usted).
contact: hola@espliego.example

extras: [team]

team:
  working_hours:                # Cada persona puede poner el suyo con "ajustes".
    lunes-viernes: 09:00-17:00
  length: 30 min                # Si no se pide otra duración.
  buffer: 10 min                # Queda libre antes y después.
  nudge_after: 4 h
  join_link: https://meet.example.com/espliego

# Quienes participan por SMS y pueden organizar reuniones. Se les nombra como a los demás: @Dana.
# people:
#   Dana: +34 600 00 01 71
