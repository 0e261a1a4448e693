"""Taking a seat: before the start, as a latecomer, or again after losing a device."""

import re
from typing import Any

from hearthside.protocol import Colour, Seat
from hearthside.rules import Refusal, phrase, say, say_count
from hearthside.table import limits
from hearthside.table.commands.change import Change
from hearthside.table.commands.play.dealing import deal
from hearthside.table.commands.play.moves import unprompted_move, unseal
from hearthside.table.log import records as r
from hearthside.table.state.seats import COLOURS, Caller, player_of, token_hash
from hearthside.table.state.table import Question, Table
from hearthside.table.validation import checked_line, comparison_key, malformed

_TOKEN = re.compile(r"[!-~]{22,256}")
_STAND_IN_NAMES = (
    # Translators: The names of stand-ins. Choose short ones from nature that suit anyone.
    phrase("Wren"),
    phrase("Alder"),
    phrase("Sorrel"),
    phrase("Quill"),
    phrase("Fennel"),
    phrase("Linnet"),
    phrase("Yarrow"),
    phrase("Oriel"),
    phrase("Hazel"),
)


def free_name(table: Table, name: object, seat: str | None = None) -> str:
    checked = checked_line(name, say("The name"), limits.NAME)
    for other in table.seats.playing():
        if other.id != seat and comparison_key(other.name) == comparison_key(checked):
            raise Refusal(
                "name_taken",
                say(
                    "{name} is here already. Choose another name or, if that is you, ask for the seat.",
                    name=other.name,
                ),
            )
    return checked


def free_colour(table: Table, wish: str | None, seat: str | None = None) -> Colour:
    """The colour wished for if it is free, otherwise the next that is."""
    if wish is not None and wish not in COLOURS:
        raise malformed(f"“colour” must be one of: {', '.join(COLOURS)}.")
    taken = {other.colour for other in table.seats.all.values() if other.id != seat}
    free = [colour for colour in COLOURS if colour not in taken] or list(COLOURS)
    return next((colour for colour in free if colour == wish), free[0])


def _new_seat(
    change: Change, name: object, colour: str | None, vacant: str | None, *, companion: bool = False
) -> tuple[Seat, list[r.TableEvent]]:
    """The seat that a newcomer would get, and the events that give it. Refuses if there is none."""
    table, seats = change.table, change.table.seats
    if vacant is None and len(seats.all) >= table.game.max_seats:
        vacant = next((seat.id for seat in seats.all.values() if seat.left), None)
        if vacant is None:
            raise Refusal(
                "table_full",
                say_count(
                    table.game.max_seats,
                    "The only seat is taken. You can still watch.",
                    "All {count} seats are taken. You can still watch.",
                ),
            )
    if vacant is None and len(seats.since) >= limits.SEATS:
        raise Refusal(
            "too_large",
            say_count(
                limits.SEATS,
                "{count} person has come and gone at this table. Make a new one.",
                "{count} people have come and gone at this table. Make a new one.",
            ),
        )
    if vacant is not None and not seats.find(vacant).left:
        raise Refusal("seat_taken", say("{name} has that seat.", name=seats.name(vacant)))
    colour = seats.all[vacant].colour if vacant else colour
    seat = Seat(vacant or seats.next_id, free_name(table, name), free_colour(table, colour, vacant))
    seat.companion = companion
    sat = phrase("{name} sat down as a stand-in.") if companion else phrase("{name} sat down at the table.")
    events: list[r.TableEvent] = [
        r.SeatTaken(seat.id, seat.name, seat.colour, companion),
        r.Noted(say(sat, name=seat.name), seat.id),
    ]
    if table.play:
        joined = table.game.join(table.play.state, player_of(seat), vacant is not None, change.dice)
        events.append(unprompted_move(seat.id, joined, "seating"))
    return seat, events


def join(
    change: Change, token: str, name: object, colour: str | None = None, claim: str | None = None
) -> Caller:
    """Seat the holder of `token`, or ask the players to admit them."""
    table = change.table
    if not _TOKEN.fullmatch(token):
        raise malformed("“token” must be 22 to 256 printable ASCII characters that hold 128 random bits.")
    key = token_hash(token)
    if key in table.seats.keys or any(each.raised.key == key for each in table.questions.values()):
        caller = table.caller(token, change.now)
        if caller.displaced:
            raise _displaced()
        return caller
    if table.play is None and claim is None:
        seat, events = _new_seat(change, name, colour, None)
        change.record(*events, r.KeyIssued(seat.id, key))
        return Caller(seat.id)
    change.record(_seat_request(change, key, name, colour, claim))
    return Caller(pending=True)


def _seat_request(
    change: Change, key: str, name: object, colour: str | None, claim: str | None
) -> r.QuestionRaised:
    table = change.table
    if sum(bool(each.raised.key) for each in table.questions.values()) >= limits.SEAT_REQUESTS:
        raise Refusal(
            "door_crowded", say("Many people are waiting to be let in. Ask a player to answer them first.")
        )
    if len(table.requested_at) >= limits.REQUESTS_A_DAY and change.now - table.requested_at[0] < limits.DAY:
        raise Refusal(
            "door_crowded",
            say(
                "Too many have asked for a seat here today. "
                "Use your seat’s own link, or ask the server’s host."
            ),
        )
    held = table.seats.find(claim) if claim is not None else None
    if held is None or held.left:
        seat, _ = _new_seat(change, name, colour, claim)
        text = (
            say(
                "{name} asks to take the seat that {other} left. Let them in?",
                name=seat.name,
                other=held.name,
            )
            if held
            else say("{name} asks to join the game. Let them in?", name=seat.name)
        )
        values = {"name": seat.name, "colour": colour, "seat": claim}
        return r.QuestionRaised("join", text, None, values, key=key)
    if held.companion:
        raise Refusal(
            "seat_taken",
            say("{name} is a stand-in. A player can remove them to make room for you.", name=held.name),
        )
    change.needs = "reserve"
    said = checked_line(name, say("The name"), limits.NAME)
    text = say("Someone who gives the name {given} asks for {name}’s seat.", given=said, name=held.name)
    text += " " + say("Are you sure it is {name}?", name=held.name)
    return r.QuestionRaised("claim", text, None, {"seat": held.id}, key=key)


def withdraw_seat_request(change: Change, token: str) -> None:
    requests = [each.id for each in change.table.questions.values() if each.raised.key == token_hash(token)]
    change.record(*map(r.QuestionClosed, requests))


def _seat_newcomer(change: Change, question: Question) -> None:
    values = question.raised.values
    seat, events = _new_seat(change, values["name"], values["colour"], values["seat"])
    change.record(r.QuestionClosed(question.id), *events, r.KeyIssued(seat.id, question.raised.key))


def _waiting(table: Table, id: str) -> Question:
    question = table.questions.get(id)
    if question is None or question.about not in ("join", "claim"):
        raise Refusal("stale_prompt", say("They are no longer waiting to be let in."))
    return question


def turn_away_for_host(change: Change, id: str) -> None:
    question = _waiting(change.table, id)
    change.record(r.QuestionClosed(question.id), r.Noted(say("Someone at the door was not let in.")))


def admit_for_host(change: Change, id: str) -> None:
    """The server's host answers a request for a seat. A device that is displaced can take the seat back."""
    question = _waiting(change.table, id)
    if question.about == "join":
        _seat_newcomer(change, question)
        return
    held = change.table.seats.all[question.raised.values["seat"]]
    events = r.QuestionClosed(id), r.KeyIssued(held.id, question.raised.key)
    _hand_over(change, held, say("The server’s host let {name} back in.", name=held.name), *events)


def admit(change: Change, by: str, question: Question) -> None:
    table, raised = change.table, question.raised
    if raised.action == "join":
        _seat_newcomer(change, question)
        return
    held = table.seats.all[raised.values["seat"]]
    if held.id in change.here and by != held.id:
        name = table.seats.name(by)
        text = say("{name} would let another device into {other}’s seat.", name=name, other=held.name)
        text += " " + say("{name} is connected, so it waits until they agree or have gone.", name=held.name)
        change.record(r.QuestionAgreed(question.id, by), r.Noted(text, by))
    else:
        _grant_claim(change, by, question)


def approved_claims(table: Table) -> dict[str, Question]:
    """By seat, the first claim that a player approved while the seat's holder was connected."""
    claims = (each for each in reversed(table.questions.values()) if each.about == "claim" and each.agreed)
    return {claim.raised.values["seat"]: claim for claim in claims}


def grant_approved_claim(change: Change, seat: str) -> None:
    """The seat's holder has disconnected: grant any approved claim that was waiting for their consent."""
    if claim := approved_claims(change.table).get(seat):
        _grant_claim(change, claim.agreed[0], claim)


def _grant_claim(change: Change, by: str, claim: Question) -> None:
    seats = change.table.seats
    held = seats.all[claim.raised.values["seat"]]
    text = (
        say("{name} moved to another device.", name=held.name)
        if by == held.id
        else say("{name} let {other} back in.", name=seats.name(by), other=held.name)
    )
    events = r.QuestionClosed(claim.id), r.KeyIssued(held.id, claim.raised.key)
    _hand_over(change, held, text, *events, same_player=by == held.id)


def _stop_notices(change: Change, seat: Seat) -> None:
    """When a seat may have been in the wrong hands, so may its addresses."""
    if ids := [id for id, added in change.table.addresses.items() if added.seat == seat.id]:
        text = say(
            "Turn notices for {name} were switched off. They can be set again in the table’s menu.",
            name=seat.name,
        )
        change.record(*map(r.AddressRemoved, ids), r.Noted(text, seat.id))


def _hand_over(
    change: Change, seat: Seat, text: str, *events: r.TableEvent, same_player: bool = False
) -> None:
    """Give a seat to another token. A sealed hand is dropped, so that the new holder cannot read it.

    Private cards are dealt afresh for that reason too, unless their holder has vouched for the new device.
    """
    change.needs = "reserve" if change.needs == "room" else change.needs
    if unseal(change, seat.id, always=True):
        text += " " + say("Their sealed hand was dropped unseen.")
    if not same_player and deal(change, afresh=seat.id):
        text += " " + say("Their cards were dealt afresh.")
    change.record(*events, r.Noted(text, seat.id))


def _displaced() -> Refusal:
    return Refusal(
        "displaced", say("Someone else was let into your seat. You can take it back, and nothing else.")
    )


def seat_of(caller: Caller) -> str:
    if caller.displaced:
        raise _displaced()
    if caller.pending:
        raise Refusal("not_admitted", say("You are still waiting at the door. A player has to let you in."))
    if caller.seat is None:
        raise Refusal("no_token", say("Spectators only watch. Take a seat, and send its token, to do that."))
    return caller.seat


def vacate(change: Change, seat: str, text: str) -> None:
    play = change.table.play
    events: list[r.TableEvent] = [r.SeatLeft(seat), r.Noted(text)]
    if play:
        events.append(unprompted_move(seat, play.game.leave(play.state, seat, change.dice), "seating"))
    change.record(*events)
    deal(change, afresh=seat)


def reclaim_seat(change: Change, token: str) -> None:
    """Works even if the new holder has left, since otherwise claiming and leaving would steal a seat."""
    seats, hashed = change.table.seats, token_hash(token)
    key = seats.keys[hashed]
    held = seats.all[key.seat]
    if key.left_as is None:
        text = say("{name}’s earlier device took the seat back.", name=held.name)
        _hand_over(change, held, text, r.KeyReclaimed(hashed))
        _stop_notices(change, held)
        return
    name = free_name(change.table, key.left_as, held.id)
    if not held.left:
        text = say("{name} came back for the seat that {other} had taken.", name=name, other=held.name)
        vacate(change, held.id, text)
    change.record(*_new_seat(change, name, None, held.id)[1], r.KeyReclaimed(hashed))


def issue_link(change: Change, seat: str, token: str) -> None:
    """For the server's host: give a seat to a new token, and revoke every other."""
    held = change.table.seats.find(seat)
    issued = r.KeyIssued(held.id, token_hash(token), revokes=True)
    if held.left:
        change.record(*_new_seat(change, held.name, None, held.id)[1], issued)
    elif held.companion:
        raise Refusal("seat_taken", say("{name} is a stand-in, and needs no link.", name=held.name))
    else:
        text = say("The server’s host made a new link for {name}’s seat.", name=held.name)
        _hand_over(change, held, text, issued)
        _stop_notices(change, held)


def add_companion(change: Change, seat: str, values: dict[str, Any]) -> None:
    taken = {comparison_key(each.name) for each in change.table.seats.all.values()}
    free = (each for each in map(say, _STAND_IN_NAMES) if comparison_key(each) not in taken)
    name = next(free, say("Stand-in {number}", number=len(taken) + 1))
    change.record(*_new_seat(change, name, None, values.get("seat"), companion=True)[1])
