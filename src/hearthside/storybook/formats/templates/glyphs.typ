// A page for each character, to find those that no font has.
#let values = json("values.json")
#set page(width: 30pt, height: 30pt, margin: 0pt)
#set text(font: values.fonts.values().flatten().dedup())
#for glyph in values.glyphs { page(glyph) }
