"""Several things booked under one yes are paid for once, and each keeps its own share."""

BOTH = "ana> pilates and yoga on friday"


def test_one_payment_covers_them_all_and_each_is_refunded_alone(open_shop, stripe, database):
    shop = open_shop(database=database)
    shop.play(f"{BOTH}\nana< - Pilates ... - Yoga ... $40 ... Reply Y to book them all\nana> y\nana< Pay $40 here")
    shop.play("expect ana no booking.confirmed")
    shop.pay("ana")
    shop.play("wait 0\nexpect ana booking.confirmed service=pilates\nexpect ana booking.confirmed service=yoga")
    shop.play("ana> skip\nana> cancel my yoga\nana> y\nana< $10 is on its way")
    assert stripe.refunded == [1000]


def test_a_pass_covers_the_service_that_it_is_for(open_shop):
    shop = open_shop()
    shop.play(f"staff grant ana three\n{BOTH}\nana< 1 credit ... $30\nana> y\nana< Pay $30 here")


def test_only_a_plain_yes_spends_a_credit(open_shop):
    shop = open_shop()
    shop.play("staff grant ana three\nana> yoga friday\nana> ok\nexpect ana no booking.confirmed")
    shop.play("ana> yes\nexpect ana booking.confirmed")


def test_nothing_is_held_if_one_of_them_has_no_place(open_shop, database):
    shop = open_shop(database=database)
    shop.play("staff for ben book spin 2027-03-12 17:00\nana> spin and yoga on friday\nexpect ana no hold.placed")
