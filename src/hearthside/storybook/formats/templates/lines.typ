// A page for each line of words in a picture: letters of 100 on a baseline at 130.
#let values = json("values.json")
#set page(width: auto, height: 200pt, margin: 0pt, fill: none)
#set text(size: 100pt, top-edge: 130pt, bottom-edge: -70pt)
#for (words, family, bold, italic, fill) in values.lines {
  page(text(
    font: values.fonts.at(family, default: values.fonts.Fraunces),
    weight: if bold { 600 } else { 400 },
    style: if italic { "italic" } else { "normal" },
    fill: rgb(fill),
    words,
  ))
}
