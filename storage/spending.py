"""How many segments each business has sent today."""

from datetime import date

from sqlalchemy import Connection, case

from storage.tables.running import spending


def add(db: Connection, business: str, day: date, segments: int) -> int:
    """Gives the day's total."""
    total = case((spending.c.day == day.isoformat(), spending.c.segments), else_=0) + segments
    update = spending.update().where(spending.c.business == business).values(day=day.isoformat(), segments=total)
    stored: int | None = db.execute(update.returning(spending.c.segments)).scalar()
    if stored is None:
        db.execute(spending.insert(), {"business": business, "day": day.isoformat(), "segments": segments})
    return stored or segments


def start_again(db: Connection, business: str) -> None:
    db.execute(spending.delete().where(spending.c.business == business))
