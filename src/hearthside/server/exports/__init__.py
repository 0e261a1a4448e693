"""Exports and imports, each run in a worker process."""
