"""A designer's spreadsheet, to a `Sheet` of cards and back. docs/authors/spreadsheets.md has the format."""
