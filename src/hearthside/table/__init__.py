"""The services that all games share, from seats to take-backs. Pure, and internal to Hearthside.

The rest of Hearthside imports from this module only.
"""

from hearthside.table.commands.change import Change
from hearthside.table.commands.dispatch import follow_up, perform
from hearthside.table.commands.lobby import new_table_event
from hearthside.table.commands.room import Room
from hearthside.table.commands.seats.joining import (
    admit_for_host,
    approved_claims,
    grant_approved_claim,
    issue_link,
    join,
    seat_of,
    turn_away_for_host,
)
from hearthside.table.commands.seats.notice_addresses import add_address, remove_address, renew_address
from hearthside.table.commands.seats.stand_ins import move_a_stand_in, move_as_stand_in, stand_ins_may_move
from hearthside.table.commands.sequel import sequel_ids, sequel_records, strike_copies
from hearthside.table.declarations import checked_game
from hearthside.table.limits import (
    CARD_TITLE,
    CREDIT,
    GRACE_SECONDS,
    NAME,
    SHEET_BYTES,
    SHEET_CARDS,
    TEXT,
    TITLE,
)
from hearthside.table.log import records
from hearthside.table.log.game_events import loaded, stored
from hearthside.table.log.marked_texts import SECRETS, TEXTS, blanked, written
from hearthside.table.log.records import AddressAdded, DeletionSet, KeyIssued, Noted, Record, TableMade
from hearthside.table.save_file.checking import impossible_record
from hearthside.table.save_file.document import read as read_save_file
from hearthside.table.save_file.document import write as write_save_file
from hearthside.table.save_file.scrubbing import portable, purged
from hearthside.table.state.applying import apply, loading, table_from
from hearthside.table.state.outputs import Outputs
from hearthside.table.state.play import Move
from hearthside.table.state.seats import COLOURS, Caller, token_hash
from hearthside.table.state.sheets import check_sheet, playing
from hearthside.table.state.story import told
from hearthside.table.state.table import Offer, Table
from hearthside.table.validation import checked_line, checked_text, comparison_key, malformed, quoted
from hearthside.table.views import prompts
from hearthside.table.views.descriptions import card_of, guide_of
from hearthside.table.views.mentions import Names
from hearthside.table.views.notebook import notebook_of, speaker_name
from hearthside.table.views.prompts import offers, short_of_players
from hearthside.table.views.snapshots import Snapshots, journal_since, marks_since
