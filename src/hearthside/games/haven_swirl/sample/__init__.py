"""A finished game, for `hearthside demo`."""
