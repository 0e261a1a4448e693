"""What players are told when they reach for the same thing, and what a strike takes of a sheet."""

import pytest

from hearthside.rules import Refusal
from tests.games.haven_swirl.farm import Farm


def test_the_second_to_claim_an_arm_is_told_who_has_it():
    farm = Farm(until="spiral")
    mara, bram, _ = farm.seats
    farm.act(bram, "claim_sector", sector=0)
    with pytest.raises(Refusal) as raised:
        farm.act(mara, "claim_sector", sector=0)
    assert (raised.value.code, raised.value.message) == ("not_offered", "Bram has just claimed that arm.")


@pytest.mark.parametrize("version", [0, 1])
def test_striking_either_version_of_a_sheet_takes_both_and_nobody_elses(version):
    farm = Farm()
    mara, bram, _ = farm.seats
    sheet = {name: farm.options(mara, "create_character", name)[0] for name in ("specialty", "seeking")}
    farm.act(mara, "create_character", **sheet, name="Grimold", wandering="A grim past")
    farm.act(mara, "edit_character", wandering="A grimmer past")
    farm.act(bram, "create_character", **sheet, name="Tobin")
    entry = [entry for entry in farm.journal() if entry.get("strikable")][version]
    farm.table_action(bram, "strike", entry=entry["id"])
    shown = str([farm.journal(), farm.snapshot(mara)]).lower()
    assert "grim" not in shown and "tobin" in shown
