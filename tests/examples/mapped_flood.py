"""High Water on a board, where a keepsake can also be let go: two moves take the same cards."""

from high_water import HighWater, Save

from hearthside.rules import Action, Board, Field, GameEvent


class LetGo(GameEvent, frozen=True, tag="let_go"):
    seat: str
    keepsake: str

    def apply(self, state):
        state.hands.play(self.seat, self.keepsake)


class Drop(Action, tag="drop"):
    keepsake: str

    @classmethod
    def offer(cls, state, seat):
        if len(hand := state.hands.of(seat)) > 1:
            yield cls.prompt("Let it go", Field.card("keepsake", "Which keepsake?", hand), needed=False)

    def decide(self, state, seat, dice):
        return [LetGo(seat, self.keepsake)]


class Plugin(HighWater):
    id = "mapped"
    actions, events = (Save, Drop), (*HighWater.events, LetGo)

    def has_map(self, state):
        return True

    def view(self, state, viewer):
        return super().view(state, viewer) | {"at_the_oars": state.teller, "ashore": state.present}

    def board(self, state):
        fill = "#0000ff" if state.water.at else "#00ff00"
        return Board((0, 0, 4000, 3000), f'<circle cx="2000" cy="1500" r="900" fill="{fill}"/>')
