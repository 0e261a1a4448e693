"""What the records add up to: seats, play, marks and the journal."""
