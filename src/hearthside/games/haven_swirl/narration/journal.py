"""The journal's entries for setting up, the end, and the table's comings and goings."""

from collections.abc import Sequence

from hearthside.games.haven_swirl.narration import moments, phrases
from hearthside.games.haven_swirl.narration.journal_year import reveal_entry, year_entry
from hearthside.games.haven_swirl.narration.phrases import quoting, say
from hearthside.games.haven_swirl.rules import characters, ending, land, seats, spiral
from hearthside.games.haven_swirl.rules.drawing import AddedToMap
from hearthside.games.haven_swirl.rules.options import OptionsSet, YearCutShort
from hearthside.games.haven_swirl.rules.throws import HandsRevealed
from hearthside.games.haven_swirl.rules.transitions import PhaseBegan
from hearthside.games.haven_swirl.stand_in.moves import in_character
from hearthside.games.haven_swirl.state import State
from hearthside.games.haven_swirl.terms import OUTLOOKS, SEEKINGS, SPECIALTIES, SUPPLIES
from hearthside.rules import Entry, Event, listed


def chronicle(state: State, event: Event) -> Sequence[Entry]:
    if isinstance(event, HandsRevealed):
        return [reveal_entry(state, event)]
    entry = (
        year_entry(state, event)
        or _setting_up(state, event)
        or _ending(state, event)
        or _housekeeping(state, event)
    )
    return [each for each in (_coming_or_going(state, event), entry) if each]


def _own(
    state: State, seat: str, kind: str, text: str, story: str = "", badge: str = "", **details: object
) -> Entry:
    moment = moments.moment(state, seat)
    return Entry(kind=kind, seat=seat, text=text, story=story, badge=badge, moment=moment, details=details)


def _setting_up(state: State, event: Event) -> Entry | None:
    match event:
        case characters.CharacterCreated(seat, specialty, seeking, name, wandering):
            turn = sum(settler.sheet is not None for settler in state.settlers.values())
            skill, hope = phrases.SKILLS[specialty], phrases.HOPES[seeking]
            text = say(phrases.CHARACTERS, turn, name=name or state.player(seat), skill=skill, hope=hope)
            return _own(state, seat, "character", text, wandering, specialty=specialty, seeking=seeking)
        case characters.ArrivalsOrdered(seat, order):
            first, *rest = map(state.character, order)
            text = f"{first} was the First to reach Haven. After {first} came {listed(rest)}."
            return _own(state, seat, "arrival", text, order=list(order))
        case characters.EncounterChosen(seat, other, story):
            turn = sum(settler.met is not None for settler in state.settlers.values())
            text = say(phrases.ENCOUNTERS, turn, name=state.character(seat), other=state.character(other))
            return _own(state, seat, "encounter", text, in_character(state, story), other=other)
        case spiral.SectorClaimed(seat, sector, arms):
            name, gate = state.character(seat), spiral.gate(sector, arms)
            text = say(phrases.CLAIMS, sum(map(len, state.claims)), name=name, gate=gate)
            if sharers := land.claimants(state, sector):
                text = f"{name} came to share the land of {listed(map(state.character, sharers))}."
            return _own(state, seat, "sector", text, sector=sector)
        case AddedToMap():
            return _drawing(state, event)
        case _:
            return None


def _drawing(state: State, event: AddedToMap) -> Entry:
    seat, badge = event.seat, ""
    turn = state.arrival.index(seat)
    words = {"name": state.character(seat), "work": phrases.WORK[state.sheet(seat).specialty]}
    match event.subject:
        case "common_room":
            clause = "At the heart of the house was the common room"
        case "room":
            clause = say(phrases.ROOMS, turn, **words)
        case "workplace":
            clause = say(phrases.WORKPLACES, turn, **words)
        case "resource":
            result = state.settlers[seat].resource or "tie"
            clause, badge = phrases.SUPPLIES[result].format(**words), SUPPLIES[result]
        case "practice":
            clause = say(phrases.TRACES, len(state.foci), **words)
    text = quoting(clause, event.caption)
    return _own(state, seat, "drawing", text, badge=badge, subject=event.subject, caption=event.caption)


def _ending(state: State, event: Event) -> Entry | None:
    match event:
        case ending.Reminisced(seat, story):
            text = say(phrases.MEMORIES, state.here.index(seat), name=state.character(seat))
            return _own(state, seat, "memory", text, in_character(state, story))
        case ending.EpilogueTold(seat, outlook_for, story):
            result = state.settlers[seat].outlook or "tie"
            year = ending.YEARS[outlook_for or "next_year"].lower()
            text = phrases.EPILOGUES[result].format(name=state.character(seat), year=year)
            badge = OUTLOOKS[result]
            return _own(state, seat, "epilogue", text, story, badge, result=result, outlook_for=outlook_for)
        case PhaseBegan("ended"):
            return Entry(kind="end", text=phrases.THE_END, moment=moments.PHASE_MOMENTS["ended"])
        case _:
            return None


def _coming_or_going(state: State, event: Event) -> Entry | None:
    """What the story itself has to explain: a character who is gone or back, and a new hand in a throw."""
    match event:
        case seats.Left(seat) if seat in state.here and _in_the_story(state, seat):
            kind, text = "departure", f"{state.character(seat)} left Haven."
        case seats.Joined(seat, name) if seat in state.settlers and _in_the_story(state, seat):
            kind, text = "return", _return(state, seat, name)
        case seats.PartTakenOver(seat):
            partner = state.playing()[1].partner
            side = state.character(partner) if partner else "the land"
            kind, text = "stepping_in", f"{state.character(seat)} stepped in to throw for {side}."
        case _:
            return None
    return Entry(kind=kind, seat=seat, text=text, moment=moments.shared(state))


def _return(state: State, seat: str, player: str) -> str:
    character = state.character(seat)
    if player == state.player(seat):
        return f"{character} came back to Haven."
    if state.sheet(seat).name:
        return f"{character} came back to Haven, now played by {player}."
    # A character with no name of their own goes by their player's.
    return f"{player} took {character}’s place at Haven."


def _in_the_story(state: State, seat: str) -> bool:
    """Whether the seat has a character whose epilogue is still to come."""
    settler = state.settlers[seat]
    return settler.sheet is not None and state.phase != "ended" and not settler.told_epilogue


def _housekeeping(state: State, event: Event) -> Entry | None:
    seat: str | None = None
    match event:
        case characters.CharacterEdited(seat):
            text = _edit(state, event)
        case OptionsSet(seat, months, against_world):
            rule = "throws against the world" if against_world else "ties, as the rulebook has it"
            text = f"{state.player(seat)} set the year to {months} months. The First {rule}."
        case YearCutShort(seat, last_month):
            text = f"The table agreed to end the year after month {last_month}."
        case seats.Joined(seat, name, waits=True):
            text = f"{name} is at the gate, and comes in between months."
        case seats.Welcomed(seat):
            text = f"{state.player(seat)} came in at the gate. The others wait while they settle in."
        case seats.Left(seat) if seat in state.here and len(state.here) > 2:
            sector = land.claimed_by(state, seat)
            if sector is None or len(land.claimants(state, sector)) > 1:
                return None
            text = f"{state.player(state.after(seat))} now looks after {state.player(seat)}’s land."
        case _:
            return None
    return Entry(kind="note", seat=seat, text=text, aside=True, moment=moments.shared(state))


def _edit(state: State, event: characters.CharacterEdited) -> str:
    changes = {
        "name": f"the name is now {event.name}" if event.name else "the name is gone",
        "specialty": f"the specialty is now {SPECIALTIES[event.specialty]}",
        "seeking": f"they now seek {SEEKINGS[event.seeking]}",
        "wandering": f"they wandered for another reason, “{event.wandering}”"
        if event.wandering
        else "why they wandered is untold",
    }
    changed = listed(text for part, text in changes.items() if part in event.changed)
    return f"{state.player(event.seat)} edited their character sheet: {changed or 'nothing changed'}."
