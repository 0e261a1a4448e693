"""The storybook's chapters, and the picture of the board."""
