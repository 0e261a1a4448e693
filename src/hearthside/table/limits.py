"""How much one table holds. Each limit is well above what a real group brings."""

NAME = 40
TITLE = 80
SUMMARY = 120
TEXT = 4000
LABEL = 200
SUBJECT = 200
SUBJECTS = 100
CARD_NAME = 80
CARD_TEXT = 2000
CARDS = 500
CARDS_EVER = 2000
"""With those that were removed or struck."""
COMMAND_ID = 128
POINTS = 4000
COORDINATE = 50_000
WIDTH = 2000
SHEET_CARDS = 1000
SHEET_DECKS = 100
CARD_TITLE = 200
CREDIT = 400
SHEET_BYTES = 512 * 1024
"""A sheet of cards, as JSON."""
MARKS = 100_000
ENTRIES = 100_000
RECORDS = 400_000
LISTED_STRIKES = 100
"""The latest strikes, which a snapshot lists. Earlier ones stay struck, and can be restored by their ids."""
SEAT_REQUESTS = 16
REQUESTS_A_DAY = 200
"""Requests for a seat. Anyone with the invitation can make them, and each is stored."""
LANGUAGE_CHANGES_A_DAY = 20
"""Each sends the whole journal to everyone again."""
RETOLD_SENTENCES = 5000
"""The different notes and titles that one change of language looks up. The rest stay as they are."""
SEATS = 200
"""That a table has ever had, with those that left before the start."""
RESERVE = 5000
"""The changes after which a full table takes only those that cannot be repeated without end."""
SEQUEL_TRIES = 3
"""A table has one sequel, but a deleted one can be replaced."""
ADDRESSES = 40
DAY = 24 * 3600
GRACE_SECONDS = 30 * DAY
"""How long a displaced token can take its seat back, and a deleted table can be brought back."""
STILL_ASKED_SECONDS = 600
"""How long a connected player who was marked away is still asked about take-backs."""
NUDGE_SECONDS = 600
