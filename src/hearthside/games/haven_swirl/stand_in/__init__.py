"""How a stand-in plays, and its ideas."""
