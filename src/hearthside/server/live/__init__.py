"""Tables in memory, and who is following them."""
