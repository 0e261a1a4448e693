"""The services that all games share, from seats to take-backs. Pure, and internal to Hearthside.

The rest of Hearthside imports from this module only.
"""

from hearthside.protocol import SeatToken
from hearthside.table.commands.change import Change
from hearthside.table.commands.dispatch import follow_up, perform
from hearthside.table.commands.joining import (
    admit_for_host,
    holder_went,
    issue_link,
    join,
    seat_of,
    vouched_for,
)
from hearthside.table.commands.lobby import making
from hearthside.table.commands.notice_addresses import add_address, remove_address
from hearthside.table.commands.stand_ins import companions_may_move, move_a_companion, stand_in
from hearthside.table.declarations import well_declared
from hearthside.table.limits import GRACE_SECONDS, NAME
from hearthside.table.log import records
from hearthside.table.log.game_events import loaded, stored
from hearthside.table.log.marked_texts import SECRETS, TEXTS, blanked, written
from hearthside.table.log.records import AddressAdded, DeletionSet, KeyIssued, Noted, Record, TableMade
from hearthside.table.save_file.checking import impossible
from hearthside.table.save_file.document import read as read_save_file
from hearthside.table.save_file.document import write as write_save_file
from hearthside.table.save_file.scrubbing import portable, purged
from hearthside.table.state.play import Move
from hearthside.table.state.seats import COLOURS, Caller, key_of
from hearthside.table.state.table import Offer, Table
from hearthside.table.validation import likeness, malformed, quoted
from hearthside.table.views import prompts
from hearthside.table.views.prompts import offers, short_of_players
from hearthside.table.views.snapshots import Snapshots, journal_since, marks_since

__all__ = [
    "COLOURS",
    "GRACE_SECONDS",
    "NAME",
    "SECRETS",
    "TEXTS",
    "AddressAdded",
    "Caller",
    "Change",
    "DeletionSet",
    "KeyIssued",
    "Move",
    "Noted",
    "Offer",
    "Record",
    "SeatToken",
    "Snapshots",
    "Table",
    "TableMade",
    "add_address",
    "admit_for_host",
    "blanked",
    "companions_may_move",
    "follow_up",
    "holder_went",
    "impossible",
    "issue_link",
    "join",
    "journal_since",
    "key_of",
    "likeness",
    "loaded",
    "making",
    "malformed",
    "marks_since",
    "move_a_companion",
    "offers",
    "perform",
    "portable",
    "prompts",
    "purged",
    "quoted",
    "read_save_file",
    "records",
    "remove_address",
    "seat_of",
    "short_of_players",
    "stand_in",
    "stored",
    "vouched_for",
    "well_declared",
    "write_save_file",
    "written",
]
