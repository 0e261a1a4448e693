"""A table's WebSocket. Its frames are defined in `protocol/frames.py`."""
