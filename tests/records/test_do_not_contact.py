import pytest

from bot.features.importing.do_not_contact import read_addresses
from bot.workspace.faults import WorkspaceError


def test_the_list_silences_old_and_new_contacts_until_they_are_taken_off(on_each, tmp_path):
    office = on_each()
    office.play("ana> yoga friday 6pm\nana> y\nana> Ana")
    heard, file = len(office.sent("ana")), tmp_path / "list.csv"
    file.write_text(f"Name,Mobile\nAna,{office.number('ana')[2:]}\nBen,{office.number('ben')}\n")
    assert "list: 2. On it already: 0" in office.run("do-not-contact", "import", file)
    assert "list: 0. On it already: 2" in office.run("do-not-contact", "import", file)

    office.play("ben> yoga friday 6pm\nben> start\nben> yoga friday 6pm\nwait 3 days")
    assert (len(office.sent("ana")), office.sent("ben"), office.events("hold.placed", "ben")) == (heard, [], [])
    assert {entry["reason"] for entry in office.events("message.withheld", "ana")} == {"on the do-not-contact list"}
    assert office.events("staff.told", "ben")

    office.run("erase", office.number("ben"))
    assert "(erased)" in (shown := office.run("do-not-contact", "list", "--unmasked"))
    assert office.number("ben") not in shown
    office.play("ben> parking?\nben< nothing")
    office.run("do-not-contact", "remove", office.number("ben"))
    office.play("ben> parking?\nben< Park in the yard")
    assert "is not on" in office.run("do-not-contact", "remove", office.number("ben"), exits=1)
    office.run("verify")


@pytest.mark.parametrize(
    "saved",
    [
        b"(212) 555-0142\r\n\r\n212,5550143\r\n",
        "Our list;\nPhone Number;Note\n212.555.0142;é\n+1 212 555 0143;\n".encode("utf-16"),
        b'\xef\xbb\xbf"2125550142"\n"12125550143"\n',
        b"Mobile,Home Phone\n2125550142,2125550143\n",
        b"Number\n2125550142 ::: 2125550143\n",
    ],
)
def test_lists_as_people_save_them(tmp_path, saved):
    (file := tmp_path / "list.csv").write_bytes(saved)
    assert read_addresses(file, "US") == ["+12125550142", "+12125550143"]


@pytest.mark.parametrize(
    ("saved", "said"),
    [
        ("phone\n2125550142\n555-0143\n", "cell A3"),
        ("2125550142\n2.12555E+09\n", "rounded"),
        ("phone,spouse phone\n2125550142,2125550143\n", "would not be read"),
        ("phone\n", "no address"),
        ("name\nAna\n", "no header"),
    ],
)
def test_a_list_that_cannot_be_read_whole_is_refused(tmp_path, saved, said):
    (file := tmp_path / "list.csv").write_text(saved)
    with pytest.raises(WorkspaceError, match=said):
        read_addresses(file, "US")
