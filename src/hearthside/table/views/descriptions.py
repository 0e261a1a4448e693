"""What a game's class says about it, in the language being spoken. A class holds only the English."""

from typing import Any

import msgspec
from msgspec.structs import replace

from hearthside import protocol
from hearthside.rules import Field, Game, Rule, SheetGame, say


def options_of(game: Game[Any]) -> tuple[Field, ...]:
    def said(field: Field) -> Field:
        choices = field.options and tuple(replace(each, label=say(each.label)) for each in field.options)
        return replace(field, label=say(field.label), options=choices)

    return tuple(map(said, game.options))


def card_of(game: Game[Any]) -> protocol.GameCard:
    sheet_title = say(game.sheet.title) if isinstance(game, SheetGame) else msgspec.UNSET
    words = say(game.title), say(game.blurb), say(game.credit)
    return protocol.GameCard(game.id, *words, game.min_seats, game.max_seats, options_of(game), sheet_title)


def deck_blurb(game: Game[Any]) -> str:
    if not isinstance(game, SheetGame):
        return ""
    sheet = game.said_sheet()
    return sheet.blurb or sheet.title


def guide_of(game: Game[Any]) -> protocol.GameGuide:
    card, terms = msgspec.structs.asdict(card_of(game)), _said(msgspec.to_builtins(game.screen_terms))
    return protocol.GameGuide(**card, guide=tuple(map(_said_rule, game.guide)), terms=terms)


def _said_rule(rule: Rule) -> Rule:
    # In a guide without ids, the English title is what a now-line names.
    topic = say(rule.topic)
    id = rule.topic_id or ("" if topic == rule.topic else rule.topic)
    return replace(rule, topic=topic, text=say(rule.text), topic_id=id)


def _said(terms: object) -> object:
    if isinstance(terms, dict):
        return {id: _said(each) for id, each in terms.items()}
    if isinstance(terms, list | tuple):
        return [_said(each) for each in terms]
    return say(terms) if isinstance(terms, str) else terms
