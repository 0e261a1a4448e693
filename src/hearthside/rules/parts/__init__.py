"""Small parts that games are built from. A game takes those it wants: the table knows only `Game`."""
