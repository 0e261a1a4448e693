"""What each seat may do now: the game's prompts and the table's own, under their ids."""

from collections.abc import Sequence

from msgspec.structs import replace

from hearthside.languages import speaking
from hearthside.rules import Field, Prompt, say
from hearthside.table.state.table import Offer, Question, Table
from hearthside.table.views.descriptions import options_of

SEAT_REQUEST_ACTIONS = ("join", "claim")
_ASKED_EVEN_IF_AWAY = ("delete_table", "restore_struck", *SEAT_REQUEST_ACTIONS)


def short_of_players(table: Table) -> int:
    """How many more the game needs."""
    needed = table.play.outputs.players_needed if table.play else table.game.min_seats
    return max(0, needed - len(table.seats.playing()))


def in_play(table: Table) -> bool:
    """Whether the game takes moves."""
    held = table.paused or table.roll or short_of_players(table)
    return not (table.play is None or held or table.play.outputs.error)


def awaited_by(table: Table, question: Question) -> list[str]:
    """The seats whose answer a question lacks. Stand-ins are never asked."""
    raised = question.raised
    if question.about == "claim" and question.agreed:
        return [raised.values["seat"]]
    asked = table.seats.people() if question.about in _ASKED_EVEN_IF_AWAY else table.seats.present()
    if question.about == "take_back" and not question.agreed and all(s.id == raised.asker for s in asked):
        asked = table.seats.still_asked(question.at)
    return [seat.id for seat in asked if seat.id != raised.asker and seat.id not in question.agreed]


def prompt_name(seat: str, prompt: Prompt) -> str:
    return f"{seat} {prompt.action} {prompt.key}"


def game_prompts(table: Table, seat: str) -> Sequence[Prompt]:
    return _unproposed(table, seat) if in_play(table) and not table.seats.all[seat].left else ()


def _unproposed(table: Table, seat: str) -> Sequence[Prompt]:
    prompts = table.begun.prompts(seat)
    if not table.questions:
        return prompts
    proposed = {each.raised.action for each in table.questions.values() if each.raised.prompt is not None}
    return [prompt for prompt in prompts if prompt.action not in proposed]


def sealed_prompts(table: Table) -> dict[str, Prompt]:
    """The secret answers that the people in the room could throw for real."""
    throwers = table.seats.present() if in_play(table) else ()
    return {seat.id: prompt for seat in throwers for prompt in _unproposed(table, seat.id) if prompt.sealed}


def offers(table: Table, seat: str) -> list[Offer]:
    return all_offers(table).get(seat, [])


def all_offers(table: Table) -> dict[str, list[Offer]]:
    """For each seat that has not left. They are kept on the table until it changes: do not alter them."""
    if table.offers is None:
        with speaking(table.language):
            table.offers = _compute_offers(table)
    return table.offers


def _compute_offers(table: Table) -> dict[str, list[Offer]]:
    found, playing = {}, in_play(table)
    common = _lobby(table) if table.play is None else _real_throws(table)
    for seat in table.seats.playing():
        prompts = _unproposed(table, seat.id) if playing else ()
        found[seat.id] = [Offer(_id(table, seat.id, prompt), prompt, True) for prompt in prompts]
        if not seat.companion:
            found[seat.id] += common
    for question in table.questions.values():
        # Play goes on during a seat request. Showing who holds up a restore would hint at who struck.
        seat_request = question.about in SEAT_REQUEST_ACTIONS
        needed = bool(short_of_players(table)) if seat_request else question.about != "restore_struck"
        for asked in awaited_by(table, question):
            agree = Field.flag("agree", say("Do you agree?"))
            answer = Prompt("answer", _question_title(question, asked), (agree,), needed=needed)
            found[asked].append(Offer(question.id, answer))
    return found


def awaited(table: Table) -> dict[str, list[Offer]]:
    """The seats that play or a seat request waits for, each with the prompts in question."""
    seat_request = [
        question.id for question in table.questions.values() if question.about in SEAT_REQUEST_ACTIONS
    ]
    owed = {
        seat: [offer for offer in found if offer.prompt.needed or offer.id in seat_request]
        for seat, found in all_offers(table).items()
    }
    return {seat: found for seat, found in owed.items() if found}


def _question_title(question: Question, seat: str) -> str:
    if question.about == "claim" and question.raised.values["seat"] == seat:
        return say("Another device asks for your seat. Is that you?")
    return question.raised.text


def _id(table: Table, seat: str, prompt: Prompt) -> str:
    epoch = table.epochs.get(prompt_name(seat, prompt), table.epoch) if table.epochs else table.epoch
    return f"{prompt.action}:{prompt.key}:{epoch}"


def is_game_prompt(id: str | None, action: str) -> bool:
    """Whether this is the id of a game's prompt for that action, open or closed."""
    return id is not None and id.startswith(f"{action}:")


def _lobby(table: Table) -> list[Offer]:
    found = []
    if not short_of_players(table) and not table.paused:
        found.append(Offer("start", Prompt("start", say("Begin the game"), shared=True)))
    if table.game.options:
        fields = tuple(replace(each, default=table.options.get(each.name)) for each in options_of(table.game))
        found.append(Offer("options", Prompt("set_options", say("Change the options"), fields, needed=False)))
    return found


def _real_throws(table: Table) -> list[Offer]:
    if table.paused or not table.real_throws:
        return []
    if roll := table.roll:
        dice = tuple(
            Field.number(f"die_{n}", say("Die {number}", number=n), 1, roll.sides, required=False)
            for n in range(1, roll.count + 1)
        )
        name = roll.roller and table.seats.name(roll.roller)
        title = say("Enter {name}’s dice", name=name) if name else say("Enter the dice")
        id = f"dice:{next(reversed(table.begun.moves), 0)}:{len(roll.faces)}:{table.epoch}"
        return [Offer(id, Prompt("enter_dice", title, dice, shared=True))]
    sealed = sealed_prompts(table)
    if len(sealed) < 2:
        return []
    hands = tuple(replace(p.fields[0], name=seat, label=table.seats.name(seat)) for seat, p in sealed.items())
    id = "hands:" + _id(table, *next(iter(sealed.items())))
    return [Offer(id, Prompt("enter_hands", say("Enter the hands you threw"), hands, needed=False))]
