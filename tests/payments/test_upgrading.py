"""What was stored before staff could refund."""

from importlib.resources import files
from runpy import run_path

from alembic.migration import MigrationContext
from alembic.operations import Operations
from sqlalchemy import select, text

from storage.tables.payments import passes, refunds
from tests.support.databases import on_each_database


@on_each_database
def test_passes_find_their_payments_and_failed_refunds_how_they_were_made_good(open_shop, stripe, database):
    shop = open_shop(database=database)
    staff = shop.client("staff")
    shop.play("staff grant ana three\nperson leo is +1 212 555 0188")
    for asks, how in [
        ("buy pass\nana> 1", "credit"),
        ("buy pass\nana> 2", "by hand"),
        ("gift a pass\nana> 2125550188\nana> 1", "again"),
    ]:
        shop.play(f"wait 1 minute\nana> {asks}\nana> y")
        shop.pay("ana")
        shop.refund(staff, "5")
        stripe.settle_refund(stripe.all("refund")[-1], "failed")
        shop.post_events()
        staff.submit(f"/console/payments/refunds/{shop.refunds_owed()[0].id}", how=how)

    def stored(db):
        return dict(db.execute(select(passes.c["id", "payment"])).all()), dict(
            db.execute(select(refunds.c["id", "state"])).all()
        )

    def as_before_and_upgraded(db):
        wanted = stored(db)
        db.execute(text("UPDATE refunds SET state = 'replaced' WHERE state IN ('credited', 'repaid')"))
        db.execute(text("ALTER TABLE refunds DROP COLUMN reason"))
        db.execute(text("ALTER TABLE passes DROP COLUMN payment"))
        [migration] = (files("storage") / "migrations" / "versions").glob("*_staff_refunds.py")
        with Operations.context(MigrationContext.configure(db)):
            run_path(str(migration))["upgrade"]()
        return wanted, stored(db)

    wanted, upgraded = database.write(as_before_and_upgraded)
    assert upgraded == wanted
    assert len(set(filter(None, wanted[0].values()))) == 3
    assert sorted(wanted[1].values()) == ["credited", "repaid", "replaced", "sent"]
