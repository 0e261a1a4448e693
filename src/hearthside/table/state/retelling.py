"""Telling a table's story anew after a change of language."""

from bisect import bisect_left
from operator import itemgetter

from msgspec.structs import replace

from hearthside.languages import speaking
from hearthside.rules import Moment
from hearthside.table.state.stored_sentences import Translator
from hearthside.table.state.table import Table, gathering


def retell(table: Table) -> None:
    """A table that is being loaded waits with this until the end, so that many changes cost as one."""
    if not table.earlier_languages:
        return
    earlier, table.earlier_languages = table.earlier_languages, []
    seq, translator = earlier[-1][0], Translator(table.language)

    def words(text: str, at: int) -> str:
        index = bisect_left(earlier, at, key=itemgetter(0))
        return translator.retold(text, earlier[index][1]) if index < len(earlier) else text

    def moment(was: Moment, at: int) -> Moment:
        if was.id == "lobby":
            return gathering()
        titled = replace(was, chapter=words(was.chapter, at), step=words(was.step, at))
        return table.game.update_moment(titled)

    with speaking(table.language):
        for at, line in table.spoken.items():
            table.spoken[at] = replace(line, moment=moment(line.moment, at))
        for entry in [entry for entry in table.journal.items.values() if entry.seq <= seq]:
            if entry.kind == "table" and entry.id.startswith("n"):
                text, filed = words(entry.text, entry.seq), moment(entry.moment, entry.seq)
                table.journal.put(replace(entry, text=text, moment=filed), seq)
            elif entry.id == f"e{entry.seq}":
                table.journal.put(table.spoken[entry.seq], seq)
        for move in table.moves.values():
            move.title, move.moment = words(move.title, move.seq), moment(move.moment, move.seq)
        for question in table.questions.values():
            question.raised = replace(question.raised, text=words(question.raised.text, question.seq))
        table.struck.update({at: words(what, table.struck_at[at]) for at, what in table.struck.items()})
        table.marks.retitle(seq, moment)
        if table.play:
            table.play.language = table.language
            if table.loading:  # No move has been applied yet, and `start` may have said its cards.
                table.play.state = table.play.first_state()
        table.replay_game(max(seq, table.replayed_at))
