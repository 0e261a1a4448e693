"""typst holds a whole book in memory, about 400 bytes a letter. A book too long for that ends early."""

from dataclasses import replace as with_fields

from msgspec.structs import replace

from hearthside.rules import say
from hearthside.storybook.manuscript import Manuscript, Paragraph, Passage

MOST_LETTERS = 3_500_000
"""About a thousand pages."""
_LETTERS_A_PARAGRAPH = 200
"""What a paragraph or a heading costs besides its text."""


def abridged(manuscript: Manuscript) -> Manuscript:
    left = MOST_LETTERS

    def fits(text: str) -> bool:
        nonlocal left
        left -= len(text.encode()) + _LETTERS_A_PARAGRAPH  # Other scripts and emoji cost more.
        return left >= 0

    def paragraphs(whole: list[Paragraph]) -> list[Paragraph]:
        return [each for each in whole if fits(each.text)]

    def passages(whole: list[Passage]) -> list[Passage]:
        return [
            replace(each, paragraphs=paragraphs(each.paragraphs), cards=passages(each.cards))
            for each in whole
            if fits(each.title)
        ]

    text = manuscript.text
    chapters = [replace(each, passages=passages(each.passages)) for each in text.chapters if fits(each.title)]
    if left >= 0:
        return manuscript
    notice = say(
        "This story is too long for one PDF, which ends early. The HTML and Markdown books hold all of it."
    )
    return with_fields(manuscript, text=replace(text, chapters=chapters, byline=f"{text.byline}\n{notice}"))
