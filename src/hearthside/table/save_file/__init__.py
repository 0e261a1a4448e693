"""Writing, scrubbing, reading and checking save files."""
