"""The board and the marks as SVG, and the fonts that they and the book are set in."""
