"""What the journal says of each event. The state is the one just before it."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from hearthside.games.haze.narration.moments import EPILOGUES, OPENING, of_move
from hearthside.games.haze.rules import bonds, challenges, concept, ending, facts, objections, opening, turns
from hearthside.games.haze.rules.house_rules import TITLES, HouseRuleSwitched
from hearthside.games.haze.rules.seats import Joined
from hearthside.games.haze.state import FULL_BUY_IN, Bond, MoveKind, State, Theme, counted, quoted
from hearthside.rules import Entry, Event, listed


def chronicle(state: State, event: Event) -> Sequence[Entry]:
    parts = (_facts, _bonds, _turns_and_seats, _objections, _challenges, _concept, _opening, _ending)
    return next(([entry] for part in parts if (entry := part(state, event))), ())


def _entry(kind: str, text: str, seat: str | None = None, **more: Any) -> Entry:
    return Entry(kind=kind, text=text, seat=seat, **more)


def _move(
    state: State, kind: MoveKind, seat: str, text: str, ratings: tuple[int, int], **about: str
) -> Entry:
    """A move that changes a Fact's or a Bond's rating. Its `subject` is what a folded row shows of it."""
    badge, details = f"{ratings[0]} → {ratings[1]}", {**about, "rating": ratings[1]}
    what = "fact" if "fact" in about else "bond"
    return _entry(what, text, seat, badge=badge, moment=of_move(state, kind), details=details)


def _concept(state: State, event: Event) -> Entry | None:
    match event:
        case concept.NoteEdited(seat, note, words):
            kind, did = "concept", f"wrote “{words}”" if words else "left nothing"
            text = f"{state.name(seat)} {did} under {note.title()}."
        case concept.ThemeSet(seat, slot, name, cost):
            kind, did = "theme", "changed a theme to" if slot in state.themes else "put forward the theme"
            text = f"{state.name(seat)} {did} {Theme(name, cost).title}, at {counted(cost)} each."
        case concept.ThemeDropped(seat, slot):
            kind, text = "theme", f"{state.name(seat)} dropped the theme {state.themes[slot].title}."
        # The piles are in plain sight, so the journal skips the tokens that go in one at a time.
        case concept.BoughtIn(seat, tokens) if tokens == FULL_BUY_IN > state.buy_in[seat]:
            kind, text = "buy_in", f"{state.name(seat)} went all in."
        case concept.BoughtIn(seat, tokens) if state.buy_in[seat] == FULL_BUY_IN > tokens:
            kind, text = "buy_in", f"{state.name(seat)} had second thoughts."
        case _:
            return None
    if kind == "theme" and (others := concept.all_in_besides(state, seat)):
        text += f" That put {listed(map(state.name, others))} back to a Buy-in of 4."
    return _entry(kind, text, seat, aside=True)


def _opening(state: State, event: Event) -> Entry | None:
    match event:
        case opening.PlayBegan():
            kept = {state.name(seat): FULL_BUY_IN - tokens for seat, tokens in state.buy_in.items()}
            held = listed(f"{name} held back {counted(tokens)}" for name, tokens in kept.items() if tokens)
            how = f"The table settled on a compromise: {held}." if held else "Everyone was all in."
            prices = listed(f"{theme.cost} for {theme.title}" for theme in state.themes.values())
            pool = counted(sum(state.buy_in.values()))
            text = f"{how} The bowl began with {pool} to build a world from, and each player paid {prices}."
            return _entry("opening", text, moment=OPENING)
        case opening.OrderRolled(rolls, order):
            first, *again = [listed(f"{state.name(seat)} {sum(r[seat])}" for seat in r) for r in rolls]
            ties = "".join(f" A tie was rolled again: {totals}." for totals in again)
            text = f"The dice gave {first}.{ties} {state.name(order[0])} went first."
            return _entry("roll", text, moment=OPENING, details={"rolls": rolls})
    return None


def _facts(state: State, event: Event) -> Entry | None:
    match event:
        case facts.FactEstablished(seat, id, words):
            verbs = ("established", "made it true", "added to the world", "declared")
            did = verbs[len(state.facts) % 4] if state.facts else "spoke the first truth of this world"
            subject = words and f"“{words}”"
            did = f"{did}: {subject}" if words else "established a Fact that has since been struck."
            text = f"{state.name(seat)} {did}"
            return _move(state, "new_fact", seat, text, (0, 1), fact=id, subject=subject)
        case facts.FactIncreased(seat, id):
            fact, name, change = state.facts[id], state.name(seat), 1
            kind: MoveKind = "raise_fact" if fact.rating else "revive_fact"
            if not fact.rating:
                text = f"{name} called {fact.quoted} back out of the haze."
            elif fact.rating == max((other.rating for other in state.live if other is not fact), default=0):
                text = f"{name} strengthened {fact.quoted}, until nothing in the world mattered more."
            else:
                text = f"{name} gave more weight to {fact.quoted}."
        case facts.FactDecreased(seat, id):
            fact, name, change, kind = state.facts[id], state.name(seat), -1, "lower_fact"
            fades = f"{name} let {fact.quoted} fade into the haze."
            text = fades if fact.rating == 1 else f"{name} cast some doubt on {fact.quoted}."
        case facts.FactReworded(id, words):
            fact, why = state.facts[id], " to meet the objection" if id in state.objections else ""
            text = f"{state.name(fact.creator)} reworded {fact.quoted} as {quoted(words)}{why}."
            return _entry("rewording", text, fact.creator, details={"fact": id})
        case _:
            return None
    ratings = fact.rating, fact.rating + change
    return _move(state, kind, seat, text, ratings, fact=id, subject=fact.text and fact.quoted)


def _bonds(state: State, event: Event) -> Entry | None:
    match event:
        case bonds.BondEstablished(seat, id, ends, label):
            pair = " to ".join(state.facts[end].quoted for end in ends)
            subject = f"{pair}, with the words “{label}”" if label else pair
            text = f"{state.name(seat)} tied {subject}."
            return _move(state, "new_bond", seat, text, (0, 1), bond=id, subject=subject)
        case bonds.BondIncreased(seat, id):
            bond, change = state.bonds[id], 1
            text = f"{state.name(seat)} {'tightened' if bond.ends else 'deepened'} {_bond(state, bond)}."
        case bonds.BondDecreased(seat, id, payer):
            bond, change = state.bonds[id], -1
            verb = "cut" if bond.rating == 1 else "loosened"
            refund = "" if payer == seat else f", and its token went back to {state.name(payer)}"
            text = f"{state.name(seat)} {verb} {_bond(state, bond)}{refund}."
        case _:
            return None
    kind: MoveKind = "raise_bond" if change > 0 else "lower_bond"
    ratings = bond.rating, bond.rating + change
    return _move(state, kind, seat, text, ratings, bond=id, subject=_ends(state, bond))


def _ends(state: State, bond: Bond) -> str:
    return listed(state.facts[end].quoted for end in bond.ends or ())


def _bond(state: State, bond: Bond) -> str:
    if bond.ends:
        return f"the Bond between {_ends(state, bond)}"
    return f"their Bond to the theme {state.themes[bond.slot].title}"


def _objections(state: State, event: Event) -> Entry | None:
    match event:
        case objections.Objected(seat, id, reason):
            text = f"{state.name(seat)} objected to {state.facts[id].quoted}."
            return _entry("objection", text, seat, story=reason, details={"fact": id})
        case objections.ObjectionAnswered(seat, id, upheld):
            side = "upheld the objection to" if upheld else "stood by"
            text = f"{state.name(seat)} {side} {state.facts[id].quoted}."
            return _entry("objection", text, seat, aside=True)
        case objections.ObjectionFailed(id):
            return _entry("objection", f"The table let {state.facts[id].quoted} stand.")
        case turns.ObjectionLapsed(id) if id in state.objections:
            text = f"A round went by, and the objection to {state.facts[id].quoted} lapsed."
            return _entry("objection", text)
        case objections.FactWithdrawn(id, by_author):
            fact = state.facts[id]
            who = f"{state.name(fact.creator)} withdrew" if by_author else "The table agreed, and withdrew"
            text = f"{who} {fact.quoted}. It faded for good, and the bowl got {counted(fact.rating)} back."
            return _entry("withdrawal", text, details={"fact": id})
    return None


def _challenges(state: State, event: Event) -> Entry | None:
    match event:
        case challenges.ChallengeRolled(pair, strengths, rolls, losing):
            own, other = (state.facts[id] for id in pair)
            low, high = sorted(challenges.totals((own.creator, other.creator), strengths, rolls[-1]))
            winner, score = state.name((own if losing == other.id else other).creator), f"{high} to {low}"
            text = f"{state.name(own.creator)} set {own.quoted} against {other.quoted}. "
            text += f"{'After a tie, the' if len(rolls) > 1 else 'The'} dice favoured {winner}, {score}."
            moment, details = of_move(state, "challenge"), {"rolls": rolls}
            return _entry("challenge", text, own.creator, badge=score, moment=moment, details=details)
        case challenges.OutcomeTold(seat, losing, id, words):
            lost = state.facts[losing]
            cost = "faded" if lost.rating == 1 else "gave way a little"
            told = f": “{words}”" if words else ", in words that have since been struck."
            text = f"So {lost.quoted} {cost}, and {state.name(seat)} told what came of it{told}"
            return _entry("outcome", text, seat, details={"fact": id})
        case challenges.ChallengeDropped():
            return _entry("outcome", "Nothing came of the Challenge.")
    return None


def _turns_and_seats(state: State, event: Event) -> Entry | None:
    match event:
        case turns.Passed(seat):
            return _entry("pass", f"{state.name(seat)} passed.", seat, aside=True)
        case HouseRuleSwitched(rule, on):
            verb = "took up" if on else "set aside"
            return _entry("house_rule", f"The table {verb} the house rule “{TITLES[rule]}”.")
        case Joined(seat, name) if state.phase != "concept" and seat not in state.buy_in:
            text = (
                f"{name} put {FULL_BUY_IN} tokens in the bowl, paid for the themes and took the last place."
            )
            return _entry("buy_in", text, seat)
    return None


def _ending(state: State, event: Event) -> Entry | None:
    match event:
        case turns.LastRoundBegan(closer):
            text = f"The bowl was empty. Everyone had one more turn, and {state.name(closer)} the very last."
            return _entry("last_round", text)
        case turns.LastRoundEnded():
            return _entry("ending", "The last round was over, and the world complete.", moment=EPILOGUES)
        case ending.EndingAgreed(seat):
            text = f"{state.name(seat)} felt that the story had found its end, and everyone agreed."
            return _entry("ending", text, seat, moment=EPILOGUES)
        case ending.EpilogueTold(seat, story):
            name, own = state.name(seat), [fact for fact in state.live if fact.creator == seat and fact.text]
            text = f"{name} told how it ends." if story else f"{name} took leave of the world."
            if own and not story:
                strongest = max(own, key=lambda fact: fact.rating)
                text = f"{name} left the world with this still true: “{strongest.text}”"
            moment = replace(EPILOGUES, id=f"epilogue-{seat}", step=f"{name}’s epilogue")
            return _entry("epilogue", text, seat, story=story, moment=moment)
        case ending.GameEnded():
            weights = [(state.weight(fact), fact.text) for fact in state.live if fact.text]
            clearest = [words for weight, words in weights if weight == max(weights)[0]]
            kept = f" What it left clearest was this: “{clearest[0]}”" if len(clearest) == 1 else ""
            moment = replace(EPILOGUES, id="end", step="The end")
            return _entry("ending", f"The haze closed over the world.{kept}", moment=moment)
        case ending.Reopened(seat):
            text = f"But {state.name(seat)} had more to tell, and the table took the story up again."
            return _entry("reopening", text, seat, moment=of_move(state, "reopening"))
    return None
