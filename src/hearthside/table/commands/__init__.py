"""What each command does: a file for each feature, and `dispatch` to choose among them."""
