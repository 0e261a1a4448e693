"""What players are told: the journal, the now-line and the rules page."""
