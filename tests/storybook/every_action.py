"""A table of either game at which every action has been used."""

from contextlib import suppress

from hearthside.games.haven_swirl import HavenSwirl
from hearthside.games.haze import Haze
from hearthside.kit.random_player import RandomPlayer
from hearthside.rules import Refusal
from tests.storybook.played import Played

ACTIONS = {
    "haven-swirl": {*(action.__struct_config__.tag for action in HavenSwirl.actions), "enter_hands"},
    "haze": {*(action.__struct_config__.tag for action in Haze.actions), "enter_dice"},
}
ENDINGS = ("propose_ending", "end_year")


class Thorough(Played):
    """Keeps the actions that were `used`."""

    def __init__(self, game):
        self.used = set()
        self._player = RandomPlayer(1, consent=1)
        super().__init__(game, ("Mara", "Bram", "Juno", "Imp"), start=False, seed=1)

    def act(self, seat, action, /, **values):
        seq = super().act(seat, action, **values)
        self.used.add(action)
        return seq

    def agree(self):
        while asked := [seat for seat in self.seats if self.asked(seat, "answer")]:
            self.act(asked[0], "answer", agree=True)

    def play(self, moves, *, ending=False):
        """At random, but an action that has not been used yet comes first."""
        spared = ("set_options", *(() if ending else ENDINGS))
        for _ in range(moves):
            prompts = {
                seat: [each for each in self.prompts(seat) if each["action"] not in spared]
                for seat in self.seats
            }
            every = [(seat, prompt) for seat in prompts for prompt in prompts[seat]]
            fresh = [each for each in every if each[1]["action"] not in self.used]
            if every and not any(self._answers(*each) for each in fresh):
                self._answers(*self._player.pick(prompts))

    def _answers(self, seat, prompt):
        for values in self._player.answers(prompt):
            with suppress(Refusal):
                return self.act(seat, prompt["action"], prompt=prompt["id"], **values)
        return None


def every_action(game):
    table = Thorough(game)
    _gather(table)
    _draw_and_tell(table)
    _keep_notes(table)
    table.act("s1", "set_real_throws", on=True)
    table.agree()
    _settle_the_terms(table, game)
    table.play(45)
    table.agree()
    table.act("s1", "set_real_throws", on=False)
    table.play(45)
    table.agree()
    _mend(table)
    _come_and_go(table)
    table.act("s1", "set_language", language="de")
    table.play(40)
    table.act("s1", "set_language", language="en")
    table.play(90, ending=True)
    table.agree()
    return table


def _gather(table):
    table.act("s1", "retitle", title="Every action")
    table.act("s3", "rename", name="Juno Ö", colour="plum")
    table.act("s1", "remove_seat", seat="s4")
    table.act("s1", "reorder_seats", order=["s2", "s1", "s3"])
    table.act("s1", "set_options", **table.snapshot()["options"])
    table.act("s1", "start")


def _settle_the_terms(table, game):
    if game == "haven-swirl":
        table.act("s1", "set_options", months=9)
        table.agree()
        return
    for slot in (1, 2):
        table.act("s1", "set_theme", slot=slot, name=f"Theme {slot}", cost=1)
    table.act("s1", "edit_concept", who="Lighthouse keepers")
    table.act("s2", "drop_theme", slot=2)
    for seat in ("s1", "s2"):
        table.act(seat, "buy_in", tokens=5)
    table.act("s1", "propose_compromise")
    table.agree()


def _draw_and_tell(table):
    stroke = table.act("s1", "draw", kind="stroke", points=[0, 0, 300, 40, 20, 200], pressure=[20, 60, 90])
    table.act("s1", "erase", mark=f"m{stroke}")
    table.act("s1", "restore_mark", mark=f"m{stroke}")
    stamp = table.act("s2", "draw", kind="stamp", stamp="sheep", x=900, y=900)
    table.act("s2", "draw", kind="stamp", stamp="sheep", x=1900, y=900, replaces=f"m{stamp}")
    label = table.act("s3", "draw", kind="label", text="Unwanted label", x=0, y=2000)
    table.act("s1", "strike", mark=f"m{label}")
    line = table.act("s1", "narrate", text="A first draft.")
    table.act("s1", "edit_prose", entry=f"e{line}", text="Smoke rose over 北の橋.")
    table.act("s2", "strike", entry=f"e{line}")
    table.act("s2", "restore_struck", id=line)
    table.agree()
    table.act("s2", "say", text="Tea, anyone?")
    table.act("s2", "set_next_evening", at=table.table.changed_at + 7 * 86400)
    table.act("s3", "pause")
    table.act("s1", "resume")
    for subject in ("spiders", "floods"):
        table.act("s1", "leave_out", subject=subject)
    table.act("s2", "allow_subject", subject="floods")
    table.act("s1", "withdraw_question", question=f"q{table.act('s1', 'delete_table')}")


def _keep_notes(table):
    person, place, promise, unwanted = (
        f"c{table.act('s1', 'write_card', kind=kind, name=name)}"
        for kind, name in (
            ("person", "Odlie"),
            ("place", "北の橋"),
            ("promise", "Salt"),
            ("thing", "Unwanted card"),
        )
    )
    table.act("s2", "write_card", card=person, kind="person", name="Odile", text="Keeps the ferry.")
    table.act("s2", "adopt_card", card=person)
    table.act("s2", "narrate", text="Two coins.", speaker=person)
    table.act("s3", "pin_card", card=place, x=-900, y=900)
    for action in ("tick_card", "remove_card", "restore_card"):
        table.act("s1", action, card=promise)
    table.act("s2", "strike", card=unwanted)


def _mend(table):
    moves = [entry for entry in table.journal() if entry.get("move")]
    table.act("s1", "take_back", move=moves[-1]["seq"])
    table.agree()
    table.act("s2", "strike", entry=next(entry["id"] for entry in table.journal() if entry.get("strikable")))


def _come_and_go(table):
    table.act("s1", "nudge", seat="s2")
    table.act("s1", "mark_away", seat="s2")
    table.act("s2", "come_back")
    table.act("s3", "leave")
    table.act("s1", "add_companion", seat="s3")
    table.act("s1", "remove_seat", seat="s3")
    table.join("Tam", claim="s3")
    table.join("Bram", claim="s2")
