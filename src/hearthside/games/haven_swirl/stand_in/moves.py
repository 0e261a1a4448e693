"""A stand-in's moves, drawn from `ideas`. Nothing here reads `state.hands`."""

from collections.abc import Sequence
from typing import Any, TypeVar

from hearthside.games.haven_swirl.rules import drawing, land
from hearthside.games.haven_swirl.stand_in import ideas
from hearthside.games.haven_swirl.stand_in.mentions import naming
from hearthside.games.haven_swirl.state import State
from hearthside.games.haven_swirl.terms import HANDS, SEEKINGS, SPECIALTIES
from hearthside.rules import Command, Dice, Prompt, say

Idea = TypeVar("Idea")


def moves(state: State, seat: str, prompts: Sequence[Prompt], dice: Dice) -> list[Command]:
    needed = [
        prompt for prompt in prompts if prompt.needed and not prompt.shared and prompt.action != "answer"
    ]
    if not needed:
        return []
    prompt = dice.choose(needed)
    if prompt.action == "add_to_map":
        thing, place, size = _drawing(state, seat, dice)
        return [*_marks(thing, place, size), Command(prompt.action, {"caption": thing.label}, prompt.key)]
    marks = []
    if prompt.action == "frame":
        marks = _beside_spot(state, _sight(state).stamp, -280)
    elif prompt.action == "conclude":
        marks = _find(state, seat)
    return [*marks, Command(prompt.action, _values(state, seat, prompt, dice), prompt.key)]


def _values(state: State, seat: str, prompt: Prompt, dice: Dice) -> dict[str, Any]:
    other = dice.choose([each for each in state.here if each != seat])
    name = state.player(other)
    match prompt.action:
        case "create_character":
            sheets = [settler.sheet for settler in state.settlers.values() if settler.sheet]
            taken = {trait for sheet in sheets for trait in (sheet.specialty, sheet.seeking)}
            specialty = dice.choose([each for each in SPECIALTIES if each not in taken] or list(SPECIALTIES))
            seeking = dice.choose([each for each in SEEKINGS if each not in taken] or list(SEEKINGS))
            wandering = say(dice.choose(ideas.WANDERINGS[seeking]))
            return {"specialty": specialty, "seeking": seeking, "wandering": wandering}
        case "choose_encounter":
            return {"with": other, "story": naming(_own(ideas.MEETINGS, state, seat), name)}
        case "claim_sector":
            return {"sector": dice.choose(prompt.fields[0].options or ()).value}
        case "throw":
            return {"hand": dice.choose(list(HANDS))}
        case "reminisce":
            return {"story": naming(_own(ideas.MEMORIES, state, seat), name)}
        case "epilogue":
            return {"story": say(_own(ideas.EPILOGUES[state.settlers[seat].outlook or "tie"], state, seat))}
        case _:
            return _in_month(state, seat, other, prompt.action, dice)


def _in_month(state: State, seat: str, other: str, action: str, dice: Dice) -> dict[str, Any]:
    sheet = state.sheet(seat)
    match action:
        case "begin_scene":
            if dice.choose(range(3)) == 0:
                return {"with": other, "kind": "flavor"}
            return {"with": other, "kind": "goal", "want": say(dice.choose(ideas.WANTS[sheet.seeking]))}
        case "explore":
            visited = [find.spot for find in state.finds]
            spot = dice.choose([spot for spot in land.SPOTS if spot not in visited] or land.SPOTS)
            searches = ideas.SEARCHES[sheet.specialty]
            sought = say(searches[state.foci.count(seat) % len(searches)].label)
            return {"direction": spot.direction, "distance": spot.distance, "looking_for": sought}
        case "practice":
            work = ideas.WORKS[sheet.specialty][state.season]
            return {"goal": say(work.goal), "how": say(work.how)}
        case "frame":
            return {"story": say(_sight(state).scene)}
        case "tell_effect":
            on = dice.choose(("character", "sector"))
            return {
                "on": on,
                "story": say(_own(ideas.EFFECTS[state.playing()[1].results[seat]][on], state, seat)),
            }
        case _:
            activity = state.playing()[1]
            endings = ideas.HOMECOMINGS if activity.spot else ideas.SCENE_ENDS
            return {"story": say(dice.choose(endings[activity.results.get(seat)]))}


def _own(lines: tuple[Idea, ...], state: State, seat: str) -> Idea:
    """A line chosen by seat, so that stand-ins who speak one after another seldom say the same."""
    return lines[(state.arrival.index(seat) + len(state.foci)) % len(lines)]


def _sight(state: State) -> ideas.Sight:
    sights = ideas.SIGHTS[state.season]
    return sights[len(state.foci) % len(sights)]


def _drawing(state: State, seat: str, dice: Dice) -> tuple[ideas.Thing, land.Point, int]:
    subject = drawing.subject_of(state, seat) or "practice"
    places, specialty = drawing.places_for(state, seat, subject), state.sheet(seat).specialty
    match subject:
        case "common_room":
            return ideas.Thing("campfire", say("common room")), places[0], 300
        case "room":
            # Striking a character's name would not remove it from a caption, so captions never use it.
            plain, owned = _own(ideas.ROOMS, state, seat)
            label = say(plain) if state.sheet(seat).name else say(owned, name=state.player(seat))
            return ideas.Thing("house", label), places[0], 280
        case "workplace":
            return _said(dice.choose(ideas.WORKPLACES[specialty])), places[0], 340
        case "resource":
            return _said(ideas.RESOURCES[specialty][state.settlers[seat].resource or "tie"]), places[0], 460
        case "practice":
            turn = state.foci.count(seat)
            return _said(ideas.WORKS[specialty][state.season].trace), places[turn % len(places)], 460


def _said(thing: ideas.Thing) -> ideas.Thing:
    return ideas.Thing(thing.stamp, say(thing.label))


def _marks(thing: ideas.Thing, place: land.Point, size: int) -> list[Command]:
    x, y = place
    letters = max(size * 2 // 5, 110)
    return [
        Command(
            "draw", {"kind": "stamp", "stamp": thing.stamp, "x": x, "y": y - letters // 2, "width": size}
        ),
        Command("draw", {"kind": "label", "text": thing.label, "x": x, "y": y + size // 2, "width": letters}),
    ]


def _find(state: State, seat: str) -> list[Command]:
    """A stamp for what the stand-in went after, unless it was not to be had."""
    activity = state.playing()[1]
    sought = [
        thing
        for thing in ideas.SEARCHES[state.sheet(seat).specialty]
        if activity.aim in (thing.label, say(thing.label))
    ]
    return (
        _beside_spot(state, sought[0].stamp, 280) if sought and activity.results.get(seat) != "lose" else []
    )


def _beside_spot(state: State, stamp: str, shift: int) -> list[Command]:
    spot = state.playing()[1].spot
    if spot is None or any(find.spot == spot for find in state.finds):
        return []
    x, y = land.place_of(spot)
    return [Command("draw", {"kind": "stamp", "stamp": stamp, "x": x + shift, "y": y - 300, "width": 440})]
