"""What the journal says of each event. The state is the one just before it."""

from collections.abc import Iterator, Sequence
from typing import Any

from hearthside.games.haze.narration.moments import of_move, titled
from hearthside.games.haze.rules import bonds, challenges, concept, ending, facts, objections, opening, turns
from hearthside.games.haze.rules.house_rules import TITLES, HouseRuleSwitched
from hearthside.games.haze.rules.seats import Joined
from hearthside.games.haze.state import FULL_BUY_IN, Bond, MoveKind, State, Theme, quoted
from hearthside.rules import Entry, Event, listed, phrase, say, say_count


def chronicle(state: State, event: Event) -> Sequence[Entry]:
    parts = (_facts, _bonds, _turns_and_seats, _objections, _challenges, _concept, _opening, _ending)
    return next(([entry] for part in parts if (entry := part(state, event))), ())


def _entry(kind: str, text: str, seat: str | None = None, **more: Any) -> Entry:
    return Entry(kind=kind, text=text, seat=seat, **more)


def _move(
    state: State, kind: MoveKind, seat: str, text: str, ratings: tuple[int, int], **about: str
) -> Entry:
    """A move that changes a Fact's or a Bond's rating. Its `subject` is what a folded row shows of it."""
    badge, details = f"{ratings[0]} → {ratings[1]}", {**about, "rating": ratings[1], "move": kind}
    what = "fact" if "fact" in about else "bond"
    return _entry(what, text, seat, badge=badge, moment=of_move(state, kind), details=details)


def _concept(state: State, event: Event) -> Entry | None:
    match event:
        case concept.NoteEdited(seat, note, words):
            sentence = (
                phrase("{name} answered “{note}” with “{words}”.")
                if words
                else phrase("{name} left “{note}” blank.")
            )
            text = say(sentence, name=state.name(seat), note=say(concept.NOTES[note]), words=words)
            return _entry("concept", text, seat, aside=True)
        case concept.ThemeSet(seat, slot, name, cost) if slot in state.themes:
            text = say_count(
                cost,
                "{name} changed a theme to {theme}, at {count} token each.",
                "{name} changed a theme to {theme}, at {count} tokens each.",
                name=state.name(seat),
                theme=Theme(name, cost).title,
            )
            return _theme(state, seat, text)
        case concept.ThemeSet(seat, slot, name, cost):
            text = say_count(
                cost,
                "{name} put forward the theme {theme}, at {count} token each.",
                "{name} put forward the theme {theme}, at {count} tokens each.",
                name=state.name(seat),
                theme=Theme(name, cost).title,
            )
            return _theme(state, seat, text)
        case concept.ThemeDropped(seat, slot):
            theme = state.themes[slot].title
            return _theme(
                state, seat, say("{name} dropped the theme {theme}.", name=state.name(seat), theme=theme)
            )
        # The piles are in plain sight, so the journal skips the tokens that go in one at a time.
        case concept.BoughtIn(seat, tokens) if tokens == FULL_BUY_IN > state.buy_in[seat]:
            return _entry("buy_in", say("{name} went all in.", name=state.name(seat)), seat, aside=True)
        case concept.BoughtIn(seat, tokens) if state.buy_in[seat] == FULL_BUY_IN > tokens:
            text = say("{name} had second thoughts.", name=state.name(seat))
            return _entry("buy_in", text, seat, aside=True)
    return None


def _theme(state: State, seat: str, text: str) -> Entry:
    told = [text]
    if others := concept.all_in_besides(state, seat):
        told.append(say("That put {names} back to a Buy-in of 4.", names=listed(map(state.name, others))))
    return _entry("theme", " ".join(told), seat, aside=True)


def _opening(state: State, event: Event) -> Entry | None:
    match event:
        case opening.PlayBegan():
            return _entry("opening", " ".join(_stakes(state)), moment=titled("opening"))
        case opening.OrderRolled(rolls, order):
            first, *again = [
                # Translators: one player's roll, in a list: "Mara 12, Bram 9 and Juno 7".
                listed(say("{name} {total}", name=state.name(seat), total=sum(r[seat])) for seat in r)
                for r in rolls
            ]
            told = [
                say("The dice gave {totals}.", totals=first),
                *(say("A tie was rolled again: {totals}.", totals=totals) for totals in again),
                say("{name} went first.", name=state.name(order[0])),
            ]
            return _entry("roll", " ".join(told), moment=titled("opening"), details={"rolls": rolls})
    return None


def _stakes(state: State) -> Iterator[str]:
    kept = {seat: FULL_BUY_IN - tokens for seat, tokens in state.buy_in.items() if tokens < FULL_BUY_IN}
    yield say("The table settled on a compromise.") if kept else say("Everyone was all in.")
    for seat, tokens in kept.items():
        yield say_count(
            tokens,
            "{name} held back {count} token.",
            "{name} held back {count} tokens.",
            name=state.name(seat),
        )
    yield say_count(
        sum(state.buy_in.values()),
        "The bowl began with {count} token.",
        "The bowl began with {count} tokens.",
    )
    for theme in state.themes.values():
        yield say_count(
            theme.cost,
            "Each player paid {count} token for {theme}.",
            "Each player paid {count} tokens for {theme}.",
            theme=theme.title,
        )


def _facts(state: State, event: Event) -> Entry | None:
    kind: MoveKind
    match event:
        case facts.FactEstablished(seat, id, words):
            sentence = (
                phrase("{name} established: “{words}”")
                if words
                else phrase("{name} established a Fact that has since been struck.")
            )
            text, subject = (
                say(sentence, name=state.name(seat), words=words),
                words and say("“{text}”", text=words),
            )
            return _move(state, "new_fact", seat, text, (0, 1), fact=id, subject=subject)
        case facts.FactIncreased(seat, id) if state.facts[id].rating:
            kind, change, sentence = "raise_fact", 1, phrase("{name} strengthened {fact}.")
        case facts.FactIncreased(seat, id):
            kind, change, sentence = "revive_fact", 1, phrase("{name} called {fact} back out of the haze.")
        case facts.FactDecreased(seat, id):
            kind, change, fades = "lower_fact", -1, state.facts[id].rating == 1
            sentence = (
                phrase("{name} let {fact} fade into the haze.")
                if fades
                else phrase("{name} weakened {fact}.")
            )
        case facts.FactReworded(id, words):
            fact, sentence = state.facts[id], phrase("{name} reworded {fact} as {words}.")
            if not words:
                sentence = phrase("{name} reworded a Fact that has since been struck.")
            elif id in state.objections:
                sentence = phrase("{name} reworded {fact} as {words} to meet the objection.")
            text = say(sentence, name=state.name(fact.creator), fact=fact.quoted, words=quoted(words))
            return _entry("rewording", text, fact.creator, details={"fact": id})
        case _:
            return None
    fact = state.facts[id]
    text, ratings = (
        say(sentence, name=state.name(seat), fact=fact.quoted),
        (fact.rating, fact.rating + change),
    )
    return _move(state, kind, seat, text, ratings, fact=id, subject=fact.text and fact.quoted)


def _bonds(state: State, event: Event) -> Entry | None:
    kind: MoveKind
    match event:
        case bonds.BondEstablished(seat, id, ends, label):
            one, other = (state.facts[end].quoted for end in ends)
            # Translators: {one} and {other} are quoted Facts. The short form sums up the move.
            sentence, subject = phrase("{name} tied {one} to {other}."), phrase("{one} to {other}")
            if label:
                sentence = phrase("{name} tied {one} to {other}, with the words “{label}”.")
                subject = phrase("{one} to {other}, with the words “{label}”")
            values = {"name": state.name(seat), "one": one, "other": other, "label": label}
            return _move(
                state,
                "new_bond",
                seat,
                say(sentence, **values),
                (0, 1),
                bond=id,
                subject=say(subject, **values),
            )
        case bonds.BondIncreased(seat, id):
            bond, kind, change, payer = state.bonds[id], "raise_bond", 1, seat
            # Translators: {facts} is a list of two quoted Facts, joined by "and".
            between = phrase("{name} tightened the Bond between {facts}.")
            themed = phrase("{name} deepened a Bond to the theme {theme}.")
        case bonds.BondDecreased(seat, id, payer):
            bond, kind, change = state.bonds[id], "lower_bond", -1
            cut = bond.rating == 1
            between = (
                phrase("{name} cut the Bond between {facts}.")
                if cut
                else phrase("{name} loosened the Bond between {facts}.")
            )
            themed = phrase("{name} loosened a Bond to the theme {theme}.")
        case _:
            return None
    name, pair = state.name(seat), _ends(state, bond)
    told = [
        say(between, name=name, facts=pair)
        if bond.ends
        else say(themed, name=name, theme=state.themes[bond.slot].title)
    ]
    if payer != seat:
        told.append(say("Its token went back to {name}.", name=state.name(payer)))
    return _move(
        state, kind, seat, " ".join(told), (bond.rating, bond.rating + change), bond=id, subject=pair
    )


def _ends(state: State, bond: Bond) -> str:
    return listed(state.facts[end].quoted for end in bond.ends or ())


def _objections(state: State, event: Event) -> Entry | None:
    match event:
        case objections.Objected(seat, id, reason):
            text = say("{name} objected to {fact}.", name=state.name(seat), fact=state.facts[id].quoted)
            return _entry("objection", text, seat, story=reason, details={"fact": id})
        case objections.ObjectionAnswered(seat, id, upheld):
            sentence = (
                phrase("{name} upheld the objection to {fact}.")
                if upheld
                else phrase("{name} stood by {fact}.")
            )
            text = say(sentence, name=state.name(seat), fact=state.facts[id].quoted)
            return _entry("objection", text, seat, aside=True)
        case objections.ObjectionFailed(id):
            return _entry("objection", say("The table let {fact} stand.", fact=state.facts[id].quoted))
        case turns.ObjectionLapsed(id) if id in state.objections:
            sentence = phrase("A round went by, and the objection to {fact} lapsed.")
            return _entry("objection", say(sentence, fact=state.facts[id].quoted))
        case objections.FactWithdrawn(id, by_author):
            fact = state.facts[id]
            sentence = (
                phrase("{name} withdrew {fact}.")
                if by_author
                else phrase("The table agreed, and withdrew {fact}.")
            )
            told = [
                say(sentence, name=state.name(fact.creator), fact=fact.quoted),
                say_count(
                    fact.rating,
                    "It faded for good, and the bowl got {count} token back.",
                    "It faded for good, and the bowl got {count} tokens back.",
                ),
            ]
            return _entry("withdrawal", " ".join(told), details={"fact": id})
    return None


def _challenges(state: State, event: Event) -> Entry | None:
    match event:
        case challenges.ChallengeRolled(pair, strengths, rolls, losing, stakes):
            own, other = (state.facts[id] for id in pair)
            low, high = sorted(challenges.totals((own.creator, other.creator), strengths, rolls[-1]))
            winner = state.name((own if losing == other.id else other).creator)
            # Translators: the two totals of a Challenge, as in "14 to 9".
            score, tied = say("{high} to {low}", high=high, low=low), len(rolls) > 1
            dice = (
                phrase("After a tie, the dice favoured {name}, {score}.")
                if tied
                else phrase("The dice favoured {name}, {score}.")
            )
            told = [
                say(
                    "{name} set {one} against {other}.",
                    name=state.name(own.creator),
                    one=own.quoted,
                    other=other.quoted,
                ),
                say(dice, name=winner, score=score),
            ]
            moment, details = of_move(state, "challenge"), {"rolls": rolls}
            return _entry(
                "challenge",
                " ".join(told),
                own.creator,
                story=stakes,
                badge=score,
                moment=moment,
                details=details,
            )
        case challenges.OutcomeTold(seat, losing, id, words):
            lost = state.facts[losing]
            outcome = (
                phrase("{name} told what came of it: “{words}”")
                if words
                else phrase("What {name} told of it has since been struck.")
            )
            told = [
                say(
                    phrase("So {fact} faded.")
                    if lost.rating == 1
                    else phrase("So {fact} gave way a little."),
                    fact=lost.quoted,
                ),
                say(outcome, name=state.name(seat), words=words),
            ]
            return _entry("outcome", " ".join(told), seat, details={"fact": id})
        case challenges.ChallengeDropped():
            return _entry("outcome", say("Nothing came of the Challenge."))
    return None


def _turns_and_seats(state: State, event: Event) -> Entry | None:
    match event:
        case turns.Passed(seat):
            return _entry("pass", say("{name} passed.", name=state.name(seat)), seat, aside=True)
        case HouseRuleSwitched(rule, on):
            sentence = (
                phrase("The table took up the house rule “{rule}”.")
                if on
                else phrase("The table set aside the house rule “{rule}”.")
            )
            return _entry("house_rule", say(sentence, rule=say(TITLES[rule])))
        case Joined(seat, name) if state.phase != "concept" and seat not in state.buy_in:
            text = say_count(
                FULL_BUY_IN,
                "{name} put {count} token in the bowl, paid for the themes and took the last place.",
                "{name} put {count} tokens in the bowl, paid for the themes and took the last place.",
                name=name,
            )
            return _entry("buy_in", text, seat)
    return None


def _ending(state: State, event: Event) -> Entry | None:
    match event:
        case turns.LastRoundBegan(closer):
            sentence = phrase("The bowl was empty. Everyone had one more turn, and {name} the very last.")
            return _entry("last_round", say(sentence, name=state.name(closer)))
        case turns.LastRoundEnded():
            return _entry("ending", say("The last round was over."), moment=titled("epilogues"))
        case ending.EndingAgreed(seat):
            text = say("{name} proposed the ending, and everyone agreed.", name=state.name(seat))
            return _entry("ending", text, seat, moment=titled("epilogues"))
        case ending.EpilogueTold(seat, story):
            text = say("{name} told an epilogue.", name=state.name(seat))
            return _entry("epilogue", text, seat, story=story, moment=titled(f"epilogue-{seat}"))
        case ending.GameEnded():
            return _entry("ending", say("The story ended."), moment=titled("end"))
        case ending.Reopened(seat):
            text = say(
                "{name} had more to tell, and the table took the story up again.", name=state.name(seat)
            )
            return _entry("reopening", text, seat, moment=of_move(state, "reopening"))
    return None
