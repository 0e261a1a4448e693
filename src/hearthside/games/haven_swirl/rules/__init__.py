"""A file for each part of the rulebook, with its prompts, events and checks."""
