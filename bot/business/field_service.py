"""The settings of `business.yaml` that the field-service flows read."""

from bot.business.section import Section


class FieldServiceSettings(Section):
    pass
