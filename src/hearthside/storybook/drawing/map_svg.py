"""The board and the marks as SVG, at the end of any chapter. Each mark is drawn once and then reused."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property, reduce
from typing import NamedTuple

from hearthside.rules import Board, Picture
from hearthside.storybook import timeline
from hearthside.storybook.drawing import mark_svg
from hearthside.storybook.drawing.thinning import thinned
from hearthside.table import Table

Box = tuple[int, int, int, int]

PAPER = "#f6eedd"
_FADED = 0.42
_CLOSE_UP = 1.8
"""Width to height."""
_BLANK: Box = (-3000, -2000, 6000, 4000)
_TAG = re.compile(r"<[^>]*>")
_ID = re.compile(r"""(\sid=["']|href=["']#|url\(['"]?#)""")


class Figure(NamedTuple):
    box: Box
    body: str
    """SVG elements that refer to `MapRenderer.defs`."""
    parts: list[str]
    """The ids of those that it refers to."""

    @property
    def view_box(self) -> str:
        return " ".join(map(str, self.box))

    @property
    def aspect(self) -> float:
        return self.box[2] / self.box[3]


class MapRenderer:
    def __init__(
        self, table: Table, periods: Sequence[timeline.Period], most_boards: int | None = None
    ) -> None:
        """With `most_boards`, the periods between those that are drawn keep the board of an earlier one."""
        count = min(most_boards or len(periods), len(periods))
        drawn = {len(periods) * number // count - 1 for number in range(1, count + 1)}
        self._boards: list[Board | None] = []
        board = None
        for at, state in enumerate(timeline.states(table, periods)):
            if at in drawn and state is not None:
                board = table.game.board(state)
            self._boards.append(board)
        self._spans = thinned(timeline.spans(table, periods))
        self._bounds = [mark_svg.bounds(span.marks) for span in self._spans]
        self._board_ids: dict[str, str] = {}

    @property
    def empty(self) -> bool:
        last = len(self._boards) - 1
        return self._boards[last] is None and not any(span.stands_after(last) for span in self._spans)

    def changed(self, chapter: int) -> bool:
        """Whether the chapter left something to see that was not there before it."""
        board = self._boards[chapter]
        redrawn = board is not None and (chapter == 0 or board != self._boards[chapter - 1])
        return redrawn or any(span.born == chapter for span in self._spans)

    def figure(self, picture: Picture, *, whole_paper: bool = False) -> Figure:
        """With `whole_paper`, no mark is too far out to be shown."""
        at = len(self._boards) - 1 if picture.chapter is None else picture.chapter
        board = self._boards[at]
        shown = [number for number, span in enumerate(self._spans) if span.stands_after(at)]
        picked = [number for number in shown if self._spans[number].born == picture.chapter]
        uses = [(self._board_id(board), False)] if board else []
        uses += [
            (f"{layer}{number}", bool(picked) and number not in picked)
            for layer in mark_svg.Layers._fields
            for number in shown
        ]
        faded = f' opacity="{_FADED}"'
        body = "".join(f'<use href="#{id}"{faded if fades else ""}/>' for id, fades in uses) + picture.overlay
        paper = _paper(board, self._around(shown), whole_paper)
        box = _close_up(picture.closer, self._around(picked), paper) if picture.closer else paper
        return Figure(box, body, [id for id, _ in uses])

    def defs(self, figures: Iterable[Figure]) -> str:
        boards = {id: svg for svg, id in self._board_ids.items()}
        ids = dict.fromkeys(id for figure in figures for id in figure.parts)
        groups = (
            f'<g id="{id}">{_prefixed(boards[id], id) if id in boards else self._layers[id]}</g>'
            for id in ids
        )
        stamps = mark_svg.stamp_defs(mark for span in self._spans for mark in span.marks)
        return f"<defs>{stamps}{''.join(groups)}</defs>"

    def document(self, figure: Figure, head: str = "") -> str:
        """One figure as an SVG file."""
        left, top, width, height = figure.box
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{figure.view_box}">{head}{self.defs([figure])}'
            f'<rect x="{left}" y="{top}" width="{width}" height="{height}" fill="{PAPER}"/>'
            f"{figure.body}</svg>"
        )

    @cached_property
    def _layers(self) -> dict[str, str]:
        return {
            f"{layer}{number}": svg
            for number, span in enumerate(self._spans)
            for layer, svg in mark_svg.layers(span.marks)._asdict().items()
        }

    def _around(self, spans: list[int]) -> Box | None:
        boxes = [box for number in spans if (box := self._bounds[number])]
        return reduce(_union, boxes) if boxes else None

    def _board_id(self, board: Board) -> str:
        return self._board_ids.setdefault(board.svg, f"board{len(self._board_ids)}")


def _prefixed(svg: str, prefix: str) -> str:
    """Boards of several chapters share one page of HTML, where their own ids would clash."""
    return _TAG.sub(lambda tag: _ID.sub(rf"\g<1>{prefix}-", tag[0]), svg)


def _paper(board: Board | None, drawn: Box | None, whole: bool) -> Box:
    if board is None:
        return _with_aspect(_grown(drawn, 0.06), 1.0, 2.0) if drawn else _BLANK
    if drawn is None:
        return board.box
    both = _union(board.box, _grown(drawn, 0.01))
    # One stray dot far out must not make the board tiny.
    return both if whole else _within(both, _grown(board.box, 0.2))


def _close_up(wanted: Box, drawn: Box | None, paper: Box) -> Box:
    box = _within(_grown(_union(wanted, drawn) if drawn else wanted, 0.04), _union(paper, wanted))
    left, top, width, height = _with_aspect(box, _CLOSE_UP, _CLOSE_UP)
    if width > paper[2]:
        return _with_aspect((paper[0], box[1], paper[2], box[3]), 1.25, _CLOSE_UP)
    return min(max(left, paper[0]), paper[0] + paper[2] - width), top, width, height


def _between(left: float, top: float, right: float, bottom: float) -> Box:
    return round(left), round(top), max(round(right - left), 1), max(round(bottom - top), 1)


def _union(a: Box, b: Box) -> Box:
    return _between(
        min(a[0], b[0]), min(a[1], b[1]), max(a[0] + a[2], b[0] + b[2]), max(a[1] + a[3], b[1] + b[3])
    )


def _within(a: Box, b: Box) -> Box:
    return _between(
        max(a[0], b[0]), max(a[1], b[1]), min(a[0] + a[2], b[0] + b[2]), min(a[1] + a[3], b[1] + b[3])
    )


def _grown(box: Box, share: float) -> Box:
    left, top, width, height = box
    more = max(width, height) * share
    return _between(left - more, top - more, left + width + more, top + height + more)


def _with_aspect(box: Box, narrowest: float, widest: float) -> Box:
    """The box, grown about its middle until its width to height is in that range."""
    left, top, width, height = box
    across, down = max(height * narrowest - width, 0) / 2, max(width / widest - height, 0) / 2
    return _between(left - across, top - down, left + width + across, top + height + down)
