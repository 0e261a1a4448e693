"""The size and place of each card, so that the page, the replay and the book agree."""
