"""Each game here differs by one fault from a game that passes the kit, which the kit must name."""

import re
from itertools import count

import pytest
from msgspec.structs import replace

from examples.landfall.landfall import Chose, Landed, Landfall, Sighted, Told
from hearthside.games.haven_swirl import HavenSwirl
from hearthside.games.haze import Haze
from hearthside.kit import check_game
from hearthside.kit.fault import Promise
from hearthside.kit.random_game import RandomGame
from hearthside.rules import Board, Book, Entry, Event, Field, Prompt, Prose, Refusal, Secret

BROKEN = []


def breaks(promise, cause):
    def note(game):
        BROKEN.append(pytest.param(game, promise, cause, id=game.__name__))
        return game

    return note


class Noted(Event, frozen=True, tag="noted"):
    plain: str = ""
    prose: Prose = ""
    secret: Secret = ""
    pair: object = None


class Noting(Landfall):
    """Adds the event that `note` gives to the moves of one action."""

    events = (*Landfall.events, Noted)
    action = "tell"

    def decide(self, state, seat, command, dice):
        more = [self.note(state, command.values, dice)] if command.action == self.action else []
        return [*more, *super().decide(state, seat, command, dice)]


@breaks(Promise.CAN_ACT, "Nobody here has a needed prompt")
class ForgetsAPrompt(Landfall):
    def prompts(self, state, seat):
        return [] if state.step == "tell" and state.log else super().prompts(state, seat)


@breaks(Promise.CAN_ACT, r"\((away|left)\)")
class WaitsForTheAbsent(Landfall):
    def default_answer(self, state, seat, prompts, dice):
        return None

    def companion(self, state, seat, prompts, dice):
        return [Landfall().default_answer(state, seat, prompts, dice)]


@breaks(Promise.OFFERED, "refused, the last with: The ink has frozen")
class RefusesEveryAnswer(Landfall):
    def decide(self, state, seat, command, dice):
        if command.action == "tell":
            raise Refusal("frozen", "The ink has frozen.")
        return super().decide(state, seat, command, dice)


@breaks(Promise.OFFERED, "without giving a reason")
class RefusesWithoutAReason(Landfall):
    def decide(self, state, seat, command, dice):
        if command.values.get("choice") == "ashore":
            raise Refusal("no", "")
        return super().decide(state, seat, command, dice)


@breaks(Promise.NOT_OFFERED, "changed the state, then refused")
class ChangesThenRefuses(Landfall):
    def decide(self, state, seat, command, dice):
        if command.values.get("choice") == "ashore":
            state.islands += 1
            raise Refusal("reef", "There is a reef in the way.")
        return super().decide(state, seat, command, dice)


@breaks(Promise.REPLAY, "reading the log again")
class EvolvesByItsOwnCount(Landfall):
    ticks = count()

    def evolve(self, state, event):
        if isinstance(event, Told):
            state.island = f"island {next(self.ticks)}"
        return super().evolve(state, event)

    def view(self, state, viewer):
        return {"islands": len(state.log), "last": state.log[-1:] * (state.step == "home")}

    def now(self, state, viewer):
        return replace(super().now(state, viewer), text="Sail on.")


@breaks(Promise.REPLAY, "With the same dice")
class RollsItsOwnDice(Noting):
    ticks = count()

    def note(self, state, values, dice):
        return Noted(pair=next(self.ticks))


@breaks(Promise.JSON, r"read back as .*\[1, 2\]")
class StoresATupleAsAnything(Noting):
    def note(self, state, values, dice):
        return Noted(pair=(1, 2))


@breaks(Promise.JSON, "cannot be stored")
class StoresAnObject(Noting):
    def note(self, state, values, dice):
        return Noted(pair=Refusal)


@breaks(Promise.JSON, "Told is not listed")
class ForgetsAnEvent(Landfall):
    events = (Sighted, Chose, Landed)


@breaks(Promise.INVARIANTS, "the log is too long")
class BreaksItsOwnInvariant(Landfall):
    def check(self, state):
        if len(state.log) > 2:
            raise ValueError("the log is too long")


@breaks(Promise.SECRETS, r"snapshot\.s\d\.view\.choices")
class ShowsSecretsToSeats(Landfall):
    def view(self, state, viewer):
        return {"choices": state.choices if viewer else {}}


@breaks(Promise.SECRETS, "a spectator.view")
class ShowsSpectatorsACount(Landfall):
    def view(self, state, viewer):
        return {} if viewer else {"boats": list(state.choices.values()).count("ashore")}


@breaks(Promise.SECRETS, r"prompts\[0\]\.id")
class LeaksThroughAPromptsKey(Landfall):
    def prompts(self, state, seat):
        key = str(hash(tuple(state.choices.values())))
        return [replace(prompt, key=key) for prompt in super().prompts(state, seat)]


@breaks(Promise.SECRETS, r"\.hint is")
class LeaksThroughTheNowLine(Landfall):
    def now(self, state, viewer):
        hint = "A boat is being lowered." * ("ashore" in state.choices.values())
        return replace(super().now(state, viewer), hint=hint)


@breaks(Promise.SECRETS, r"journal\[0\]\.details")
class LeaksThroughTheJournal(Landfall):
    def chronicle(self, state, event):
        if isinstance(event, Chose):
            return [Entry(kind="choice", text="Someone chose.", details={"choice": event.choice})]
        return super().chronicle(state, event)


@breaks(Promise.SECRETS, r"save\[0\]")
class LeaksThroughTheSave(Noting):
    action = "choose"

    def note(self, state, values, dice):
        return Noted(plain=values["choice"])


@breaks(Promise.SECRETS, "view.treasure")
class ShowsWhatTheDiceHid(Noting):
    action = "sight"

    def note(self, state, values, dice):
        return Noted(secret=str(dice.choose(range(1000))))

    def evolve(self, state, event):
        if isinstance(event, Noted):
            state.luck = event.secret
        return super().evolve(state, event)

    def view(self, state, viewer):
        return {"treasure": state.luck}


@breaks(Promise.STRUCK, "Noted.prose copies")
class CopiesAText(Noting):
    def note(self, state, values, dice):
        return Noted(prose=state.island)


@breaks(Promise.STRUCK, "still in (save|journal)")
class PutsATextInAChapterTitle(Landfall):
    def moment(self, state, seat):
        return replace(super().moment(state, seat), chapter=state.island)


@breaks(Promise.STRUCK, "still in (cover|storybook)")
class RemembersATextOutsideTheState(Landfall):
    first = ""

    def decide(self, state, seat, command, dice):
        self.first = self.first or command.values.get("name", "")
        return super().decide(state, seat, command, dice)

    def book(self, state):
        return Book(subtitle=self.first * (state.step == "home"))


@breaks(Promise.STRUCK, "was reworded")
class StrikesOneWordingOfAFact(Haze):
    def text_id(self, state, event):
        return ""


@breaks(Promise.STRUCK, "was reworded")
class StrikesOneVersionOfASheet(HavenSwirl):
    def text_id(self, state, event):
        return ""


@breaks(Promise.STRIKABLE, "Noted.plain holds one")
class TypesATextAsAString(Noting):
    def note(self, state, values, dice):
        return Noted(plain=values.get("story", ""))


@breaks(Promise.STRIKABLE, "no entry to strike")
class LeavesATextOutOfTheJournal(Landfall):
    def chronicle(self, state, event):
        return [] if isinstance(event, Told) else super().chronicle(state, event)


@breaks(Promise.PURE, "`decide` changed")
class DecidesInPlace(Landfall):
    def decide(self, state, seat, command, dice):
        state.luck += "!"
        return super().decide(state, seat, command, dice)


@breaks(Promise.PURE, "`view` changed")
class SortsInItsView(Landfall):
    def view(self, state, viewer):
        state.log.sort()
        return super().view(state, viewer)


@breaks(Promise.ENDS, "not after 400 moves")
class NeverEnds(Landfall):
    def evolve(self, state, event):
        state.log.clear()
        return super().evolve(state, event)


@breaks(Promise.SOUND, "KeyError..story")
class NeedsAnOptionalValue(Landfall):
    def decide(self, state, seat, command, dice):
        if command.action == "tell":
            return [Told(command.values["story"])]
        return super().decide(state, seat, command, dice)


@breaks(Promise.BOARD, "escaped")
class DrawsATextUnescaped(Landfall):
    def board(self, state):
        return Board((0, 0, 100, 100), f"<text>{state.log}</text>")


def failure(game, **how):
    with pytest.raises(AssertionError) as caught:
        check_game(game, **how)
    return str(caught.value)


def test_the_example_passes():
    check_game(Landfall())


@pytest.mark.parametrize(("game", "promise", "cause"), BROKEN)
def test_the_kit_names_the_fault(game, promise, cause):
    heading, why, *_ = failure(game(), players=[3, 4], max_moves=400).splitlines()
    assert re.fullmatch(rf"{game.title} breaks “{re.escape(promise)}” with seed \d, at move \d+\.", heading)
    assert re.search(cause, why), why


def test_each_promise_has_a_game_that_breaks_it():
    assert {case.values[1] for case in BROKEN} == set(Promise)


def test_a_failure_names_the_move_and_a_call_that_does_it_again():
    report = failure(BreaksItsOwnInvariant(), players=[4], seeds=[7], options={"islands": 5})
    heading, *_, move, again = report.splitlines()
    assert re.match(rf"  move {re.search('move ([0-9]+)', heading)[1]}: s\d ", move)
    assert again == "To see it again: check_game(game, players=[4], options={'islands': 5}, seeds=[7])"
    assert failure(BreaksItsOwnInvariant(), players=[4], seeds=[7], options={"islands": 5}) == report


def test_a_game_may_refuse_all_values_but_one():
    class Picky(Landfall):
        def prompts(self, state, seat):
            fields = (Field.number("depth", "Depth", 1, 40), Field.flag("anchor", "Anchor"))
            return [*super().prompts(state, seat), Prompt("sound", "Take a sounding", fields, needed=False)]

        def decide(self, state, seat, command, dice):
            if command.action != "sound":
                return super().decide(state, seat, command, dice)
            if command.values != {"depth": 17, "anchor": True}:
                raise Refusal("wrong", "Only anchor at 17 fathoms.")
            self.taken = True
            return []

    check_game(game := Picky(), players=[2], seeds=[0])
    assert game.taken


@pytest.mark.parametrize("how", [{"players": []}, {"seeds": []}, {"players": [7]}])
def test_a_check_of_nothing_is_an_error(how):
    with pytest.raises(ValueError, match=r"at least one|seats 2 to 6 players, not 7"):
        check_game(Landfall(), **how)


def test_random_play_brings_every_mishap_about():
    missing = {"leave", "(joins)", "mark_away", "come_back", "take_back", "strike", "restore_struck"}
    missing |= {"add_companion", "(moves as a stand-in)", "set_real_throws", "enter_hands", "enter_dice"}
    for seed in range(1, 60, 2):
        (trial := RandomGame(Landfall(), 4, {"islands": 12}, seed)).play(5000)
        missing -= {step.action for step in trial.steps}
        if not missing:
            break
    assert not missing
