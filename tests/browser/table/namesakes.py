"""A game whose prompts are named like the table's own actions."""

from hearthside.rules import Entry, Event, Field, Game, Now, Prompt

ACTIONS = ("pause", "draw", "answer", "say", "leave", "set_options", "enter_dice")


class Moved(Event, tag="moved"):
    seat: str
    action: str


class Namesakes(Game):
    id = "namesakes"
    title = "Namesakes"
    blurb = "Every move has a name that the table uses too."
    events = (Moved,)

    def start(self, players, options):
        return []

    def prompts(self, state, seat):
        riddle = (Field.text("text", "Your guess"),)
        return [
            Prompt(action, f"Our {action}", riddle if action == "answer" else (), str(len(state)))
            for action in ACTIONS
        ]

    def decide(self, state, seat, command, dice):
        return [Moved(seat, command.action)]

    def evolve(self, state, event):
        return [*state, event.action]

    def view(self, state, viewer):
        return {"made": state}

    def chronicle(self, state, event):
        return [Entry(kind="move", text=f"Someone chose {event.action}.", seat=event.seat)]

    def now(self, state, viewer):
        return Now("Anyone moves")

    def ended(self, state):
        return False
