"""What a caller is shown: open prompts and snapshots."""
