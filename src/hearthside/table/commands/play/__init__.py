"""The game's moves: making them, dealing cards, and taking them back."""
