"""Field-service settings that load, but would do nothing."""

from collections.abc import Sequence
from datetime import date

from bot.business.settings import Business
from bot.business.timetable import ClassTime
from bot.engine.flow import Dialogue
from bot.features.field import documents, invitations, standby, urgency
from bot.features.field.setting_faults import Faults
from bot.features.general import approvals

_NEED_EACH_OTHER = {"queues": standby.WANTED, "documents": documents.CHANGED, "invitations": invitations.INVITED}
_TAKEN_UP_ON = _NEED_EACH_OTHER | {"urgent_words": urgency.ONLY_URGENT}
_IDLE_WITHOUT = _NEED_EACH_OTHER | {"people": approvals.WANTED}


def field_service_warnings(
    business: Business, timetable: Sequence[ClassTime], dialogue: Dialogue, today: date
) -> Faults:
    for setting, event in _TAKEN_UP_ON.items():
        if getattr(business, setting) and not dialogue.started_by(event):
            yield (setting,), f"this does nothing yet, as no flow starts on '{event}'. Add its flow to 'extras:'"
    for setting, event in _IDLE_WITHOUT.items():
        if not getattr(business, setting) and (flows := dialogue.started_by(event)):
            yield ("extras",), f"the flow '{flows[0].name}' does nothing yet. Add '{setting}:' to this file"
    for name, campaign in business.invitations.items():
        if campaign.when and (day := campaign.when.date()) >= today:
            rows = (row for row in timetable if (row.service, row.start) == (campaign.service, campaign.when.time()))
            if business.is_closed(day) or not any(row.runs_on(day) for row in rows):
                message = (
                    f"there is no {campaign.service} class then, so nobody would be invited. Add it to schedule.csv"
                )
                yield ("invitations", name, "when"), message
