"""A file for each format that a book is written in. `export` picks among them."""
