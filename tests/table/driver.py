"""A table driven with raw tokens, ids, a clock and presence, which `TestTable` hides."""

from itertools import count
from random import Random

from hearthside.protocol import Command
from hearthside.rules import Dice
from hearthside.table.commands.change import Change
from hearthside.table.commands.dispatch import perform
from hearthside.table.commands.lobby import new_table_event
from hearthside.table.commands.seats.joining import join
from hearthside.table.log import records
from hearthside.table.state.applying import table_from
from hearthside.table.state.table import Table
from hearthside.table.views.prompts import offers
from tests.table.campfire import Campfire

MARA, BRAM, JUNO, NEW, THIEF = (name * 22 for name in "mbjnt")


def load(log):
    return table_from({"campfire": Campfire()}, log)


class Driver:
    def __init__(self, start=True):
        self.table = Table(Campfire())
        self.now = 1000
        self.here = set()
        self.room = None
        self.log = []
        self.ids = count()
        self.change(lambda change: change.record(new_table_event(self.table.game, "Embers", {})))
        for token, name in ((MARA, "Mara"), (BRAM, "Bram"), (JUNO, "Juno")):
            self.join(token, name)
        if start:
            self.act(MARA, "start")

    def change(self, decide):
        change = Change(self.table, self.now, Dice(Random(1).randrange), self.here, self.room)
        result = decide(change)
        self.log += map(records.encode, change.records)
        change.release()
        return result

    def records(self):
        return [records.decode(body) for body in self.log]

    def reload(self):
        self.table = load(self.records())

    def caller(self, token):
        return self.table.caller(token, self.now)

    def join(self, token, name, **wishes):
        return self.change(lambda change: join(change, token, name, **wishes))

    def command(self, token, action, /, **values):
        seat = self.table.seats.held_by(token)
        open_now = offers(self.table, seat) if seat else []
        prompt = next((offer.id for offer in open_now if offer.prompt.action == action), None)
        return Command(f"c{next(self.ids)}", action, prompt, values)

    def send(self, token, command):
        return self.change(lambda change: perform(change, token, command))

    def act(self, token, action, /, **values):
        return self.send(token, self.command(token, action, **values))

    def texts(self):
        return [entry.text for entry in self.table.journal.standing()]
