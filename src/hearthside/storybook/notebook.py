"""The notebook in the book: the cast that it opens on, and the appendix."""

from collections.abc import Iterator, Mapping, Sequence

from hearthside.protocol import Notebook, NotebookCard
from hearthside.rules import CardKind, Chapter, Entry, Section, phrase, say
from hearthside.storybook.timeline import Period
from hearthside.table import Table, notebook_of

HEADINGS: dict[CardKind, str] = {
    "person": phrase("People"),
    "place": phrase("Places"),
    "thing": phrase("Things"),
    "promise": phrase("Promises"),
}
_MOST_CHAPTERS = 6
_MOST_CARRIED = 3


def cast_and_appendix(table: Table, periods: Sequence[Period]) -> tuple[list[Chapter], list[Chapter]]:
    """Either may be empty. A card names those of the `periods` that mention it."""
    notebook = notebook_of(table)
    titles = {entry.id: period.chapter_title for period in periods for entry in period.entries}
    return list(_cast(table, notebook)), list(_appendix(table, notebook, titles))


def _cast(table: Table, notebook: Notebook) -> Iterator[Chapter]:
    """A game that has characters of its own introduces them itself."""
    people = [card for card in notebook.cards if card.kind == "person"]
    if people and not any(card.known for card in people):
        cards = [_card(table, card, _notes(card.text.partition("\n")[0])) for card in people]
        yield Chapter(
            id="cast", kicker=say("Who is in it"), title=say("The cast"), sections=[Section(cards=cards)]
        )


def _appendix(table: Table, notebook: Notebook, titles: Mapping[str, str]) -> Iterator[Chapter]:
    sections = [
        Section(title=say(heading), cards=cards)
        for kind, heading in HEADINGS.items()
        if (
            cards := [
                _card(table, card, [*_notes(_abridged(card)), *_references(notebook, card, titles)])
                for card in notebook.cards
                if card.kind == kind and (card.seq or card.known)
            ]
        )
    ]
    if sections:
        yield Chapter(id="notebook", kicker=say("Appendix"), title=say("The notebook"), sections=sections)


def _card(table: Table, card: NotebookCard, entries: Sequence[Entry]) -> Section:
    player = table.seats.name(card.played_by) if card.played_by else card.name
    return Section(
        title=card.name,
        seat=card.played_by,
        note=say("played by {name}", name=player) if player != card.name else "",
        # Translators: of a promise in the notebook.
        badge=say("Ticked off") if card.done else "",
        tone="good",
        entries=entries,
    )


def _abridged(card: NotebookCard) -> str:
    """Of what a sequel's card carried over, the latest lines that the game does not repeat.

    The rest is in the earlier table's book.
    """
    before, _, after = say("From “{title}”:", title="\n").partition("\n")
    repeated = {line.text for line in card.known}
    paragraphs = card.text.split("\n\n")
    for at, paragraph in enumerate(paragraphs):
        heading, *lines = paragraph.split("\n")
        if lines and heading.startswith(before) and heading.endswith(after):
            lines = [line for line in lines if line not in repeated]
            if len(lines) > _MOST_CARRIED + 1:
                lines = ["…", *lines[-_MOST_CARRIED:]]
            paragraphs[at] = "\n".join([heading, *lines]) if lines else ""
    return "\n\n".join(paragraphs).strip()


def _notes(text: str) -> list[Entry]:
    return [Entry(kind="card", text="", story=text)] if text else []


def _references(notebook: Notebook, card: NotebookCard, titles: Mapping[str, str]) -> Iterator[Entry]:
    for line in card.known:
        yield Entry(kind="known", text=line.text, badge=line.label, tone=line.tone)
    for fact in card.facts:
        yield Entry(kind="fact", text=say("Fact: “{fact}”", fact=notebook.facts[fact]))
    found = list(dict.fromkeys(titles[id] for id in card.mentions if id in titles))
    if len(found) > _MOST_CHAPTERS:
        yield Entry(
            kind="see", text=say("Throughout, from “{first}” to “{last}”.", first=found[0], last=found[-1])
        )
    elif found:
        yield Entry(kind="see", text=say("See: {chapters}", chapters=" · ".join(found)))
