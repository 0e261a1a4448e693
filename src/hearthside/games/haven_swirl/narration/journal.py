"""What the journal says of each event. The state is the one just before it."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import asdict, replace

from hearthside.games.haven_swirl.narration import last_year, lines, moments
from hearthside.games.haven_swirl.narration.reveals import reveal_entry
from hearthside.games.haven_swirl.narration.verdicts import verdict
from hearthside.games.haven_swirl.rules import characters, ending, land, seats, spiral, year
from hearthside.games.haven_swirl.rules.drawing import AddedToMap
from hearthside.games.haven_swirl.rules.options import OptionsSet, YearCutShort
from hearthside.games.haven_swirl.rules.throws import HandsRevealed
from hearthside.games.haven_swirl.rules.transitions import PhaseBegan
from hearthside.games.haven_swirl.stand_in.mentions import in_character
from hearthside.games.haven_swirl.state import Spot, State
from hearthside.games.haven_swirl.terms import OUTLOOKS, SEEKINGS, SPECIALTIES, SUPPLIES
from hearthside.rules import Entry, Event, phrase, say

_TOLD_BY_THEIR_STORY = ("frame", "memory")
"""With a player's words, these need no line before them."""


def chronicle(state: State, event: Event) -> Sequence[Entry]:
    if isinstance(event, HandsRevealed):
        return [reveal_entry(state, event)]
    if kept := last_year.entry(state, event):
        return [kept]
    entry = _month(state, event) or _setting_up(state, event) or _ending(state, event) or _note(state, event)
    return [each for each in (_coming_or_going(state, event), entry) if each]


def _step(state: State, seat: str, kind: str, story: str = "", badge: str = "", **details: Any) -> Entry:
    moment = moments.moment(state, seat)
    entry = Entry(kind=kind, seat=seat, text="", story=story, badge=badge, moment=moment, details=details)
    if story and kind in _TOLD_BY_THEIR_STORY:
        return entry
    text = lines.line(entry, state.character)
    if words := lines.few_words(entry):
        text = say("{sentence} “{words}”", sentence=text, words=words)
    return replace(entry, text=text)


def _setting_up(state: State, event: Event) -> Entry | None:
    match event:
        case characters.CharacterCreated(seat, specialty, seeking, _, wandering):
            made = _step(
                event.apply(state), seat, "character", wandering, specialty=specialty, seeking=seeking
            )
            return replace(made, moment=moments.moment(state, seat))
        case characters.ArrivalsOrdered(seat, order):
            return _step(state, seat, "arrival", order=list(order))
        case characters.EncounterChosen(seat, other, story, mention):
            return _step(state, seat, "encounter", in_character(state, story, mention), other=other)
        case spiral.SectorClaimed(seat, sector, arms):
            gate, sharers = spiral.gate(sector, arms), land.claimants(state, sector)
            return _step(state, seat, "sector", sector=sector, gate=gate, sharers=sharers)
        case AddedToMap(seat, "resource", caption):
            result = state.settlers[seat].resource or "tie"
            badge = say(SUPPLIES[result])
            return _step(
                state, seat, "drawing", "", badge, subject="resource", caption=caption, result=result
            )
        case AddedToMap(seat, subject, caption):
            return _step(state, seat, "drawing", subject=subject, caption=caption)
        case _:
            return None


def _month(state: State, event: Event) -> Entry | None:
    month = len(state.foci)
    match event:
        case year.MonthBegan(number, focus) if state.month and state.month.number == number:
            was, now = state.character(state.month.focus), state.character(focus)
            text = say("Month {number} passes from {name} to {other}.", number=number, name=was, other=now)
            return Entry(kind="note", text=text, aside=True, moment=moments.shared(event.apply(state)))
        case year.SceneBegun(seat, partner, kind, want):
            return _step(
                event.apply(state), seat, "scene", partner=partner, scene=kind, aim=want, month=month
            )
        case year.ExploreBegun(seat, direction, distance, framer, _, aim):
            x, y = land.place_of(spot := Spot(direction, distance))
            where = {**asdict(spot), "x": x, "y": y, "framer": framer}
            entry = _step(event.apply(state), seat, "explore", aim=aim, month=month, **where)
            for find in [find for find in state.finds if find.spot == spot][-1:]:
                if find.earlier_year:
                    earlier = say("It had been explored in year {number}.", number=find.earlier_year)
                else:
                    who = state.character(find.seat)
                    earlier = say("{name} had been there in month {number}.", name=who, number=find.month)
                entry = replace(entry, text=f"{entry.text} {earlier}")
            return entry
        case year.PracticeBegun(seat, goal, how):
            specialty = state.sheet(seat).specialty
            return _step(
                event.apply(state), seat, "practice", how, specialty=specialty, aim=goal, month=month
            )
        case year.SceneFramed(seat, story):
            return _step(state, seat, "frame", story)
        case year.Concluded():
            return _conclusion(state, event)
        case year.EffectTold(seat, on, story):
            result = state.playing()[1].results[seat]
            words = verdict("practice", result, seat == state.foci[-1])
            return _step(state, seat, "effect", story, on=on, result=result, verdict=words)
        case _:
            return None


def _conclusion(state: State, event: year.Concluded) -> Entry:
    activity, name = state.playing()[1], state.character(event.seat)
    if event.found:
        text = say("{name} named the find “{words}”.", name=name, words=event.found)
    elif activity.opponent and not activity.results:
        text = say("No throw was needed.")
    elif event.story:
        text = ""
    else:
        text = say("{name} went home.", name=name) if activity.spot else say("The scene ended.")
    result = activity.results.get(event.seat)
    return replace(
        _step(state, event.seat, "conclusion", event.story, result=result, found=event.found), text=text
    )


def _ending(state: State, event: Event) -> Entry | None:
    match event:
        case ending.Reminisced(seat, story, mention):
            return _step(state, seat, "memory", in_character(state, story, mention))
        case ending.EpilogueTold(seat, outlook_for, story):
            result = state.settlers[seat].outlook or "tie"
            return _step(
                state, seat, "epilogue", story, say(OUTLOOKS[result]), result=result, outlook_for=outlook_for
            )
        case PhaseBegan("ended"):
            return Entry(kind="end", text=say("The year at Haven ended."), moment=moments.named("ended"))
        case _:
            return None


def _coming_or_going(state: State, event: Event) -> Entry | None:
    """What the story itself has to explain: a character who is gone or back, and a new hand in a throw."""
    details, other = {}, ""
    match event:
        case seats.Left(seat) if seat in state.here and _in_the_story(state, seat):
            kind, sentence = "departure", phrase("{name} left Haven.")
        case seats.Joined(seat, other) if seat in state.settlers and _in_the_story(state, seat):
            kind, sentence, details = "return", _return(state, seat, other), {"was": state.player(seat)}
        case seats.PartTakenOver(seat):
            kind, sentence = "stepping_in", phrase("{name} stepped in to throw for the land.")
            if partner := state.playing()[1].partner:
                sentence, other = phrase("{name} stepped in to throw for {other}."), state.character(partner)
        case _:
            return None
    text = say(sentence, name=state.character(seat), other=other)
    return Entry(kind=kind, seat=seat, text=text, moment=moments.shared(state), details=details)


def _return(state: State, seat: str, player: str) -> str:
    if player == state.player(seat):
        return phrase("{name} came back to Haven.")
    if state.sheet(seat).name:
        return phrase("{name} came back to Haven, now played by {other}.")
    # A character with no name of their own goes by their player's.
    return phrase("{other} took {name}’s place at Haven.")


def _in_the_story(state: State, seat: str) -> bool:
    """Whether the seat has a character whose epilogue is still to come."""
    settler = state.settlers[seat]
    return settler.sheet is not None and state.phase != "ended" and not settler.told_epilogue


def _note(state: State, event: Event) -> Entry | None:
    seat: str | None = None
    match event:
        case characters.CharacterEdited(seat):
            text = " ".join(_edits(state, event))
        case OptionsSet(seat, months, against_world):
            sentence = (
                phrase("{name} made month {number} the last. The First throws against the world.")
                if against_world
                else phrase("{name} made month {number} the last. The First ties, as the rulebook has it.")
            )
            text = say(sentence, name=state.player(seat), number=months)
        case YearCutShort(seat, last_month):
            text = say("The table agreed to end the year after month {number}.", number=last_month)
        case seats.Joined(seat, name, waits=True):
            text = say("{name} is at the gate, and comes in between months.", name=name)
        case seats.Welcomed(seat):
            text = say("{name} came in at the gate, and has time to settle in.", name=state.character(seat))
        case seats.Left(seat) if seat in state.here and len(state.here) > 2:
            sector = land.claimed_by(state, seat)
            if sector is None or len(land.claimants(state, sector)) > 1:
                return None
            keeper, owner = state.character(state.after(seat)), state.character(seat)
            text = say("{name} now looks after {other}’s land.", name=keeper, other=owner)
        case _:
            return None
    return Entry(kind="note", seat=seat, text=text, aside=True, moment=moments.shared(state))


def _edits(state: State, event: characters.CharacterEdited) -> Iterator[str]:
    yield say("{name} edited a character sheet.", name=state.player(event.seat))
    changes = {
        "name": (event.name, phrase("The name is now {value}."), phrase("The name is gone.")),
        "pronouns": (
            event.pronouns,
            phrase("The pronouns are now {value}."),
            phrase("The pronouns are gone."),
        ),
        "specialty": (say(SPECIALTIES[event.specialty]), phrase("The specialty is now {value}."), ""),
        "seeking": (say(SEEKINGS[event.seeking]), phrase("The character now seeks {value}."), ""),
        "wandering": (
            event.wandering,
            phrase("The reason for wandering is now “{value}”."),
            phrase("The wandering is untold."),
        ),
    }
    for part, (value, given, removed) in changes.items():
        if part in event.changed:
            yield say(given, value=value) if value else say(removed)
