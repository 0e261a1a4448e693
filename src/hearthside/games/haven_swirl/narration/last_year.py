"""What the journal of a further year says of all that it kept."""

from hearthside.games.haven_swirl.narration import lines, moments
from hearthside.games.haven_swirl.rules import next_year
from hearthside.games.haven_swirl.state import State
from hearthside.games.haven_swirl.terms import OUTLOOKS, TONES
from hearthside.rules import Entry, Event, phrase, say


def entry(state: State, event: Event) -> Entry | None:
    match event:
        case next_year.YearFollowed(year):
            text = say("Year {number} began at Haven. A further year is our house rule.", number=year)
            return Entry(kind="further_year", text=text, moment=moments.kept("turning"))
        case next_year.CharacterKept(seat):
            stays = seat in state.settlers
            sentence = phrase("{name} stayed on at Haven.") if stays else phrase("{name} is away this year.")
            return Entry(
                kind="stayed" if stays else "away",
                text=say(sentence, name=event.apply(state).remembered(seat)),
                seat=seat if stays else None,
                moment=moments.kept("stayed", seat),
            )
        case next_year.EpilogueKept(seat, outlook, story):
            return Entry(
                kind="last_epilogue",
                text=say("How last year ended for {name}.", name=state.remembered(seat)),
                seat=seat if seat in state.settlers else None,
                story=story,
                badge=say(OUTLOOKS[outlook]),
                tone=TONES[outlook],
                moment=moments.kept("stayed", seat),
                details={"name": state.remembered(seat)},
            )
        case next_year.FindKept(direction, distance):
            # What was sought in vain is quoted too: words that the log holds must be there to strike.
            sentence = (
                phrase("{place}: “{words}”")
                if event.apply(state).finds[-1].label
                else phrase("{place}: sought “{words}”")
            )
            if words := event.found or event.looking_for:
                text = say(sentence, place=lines.place(direction, distance), words=words)
                return Entry(kind="old_find", text=text, moment=moments.kept("finds"))
    return None
