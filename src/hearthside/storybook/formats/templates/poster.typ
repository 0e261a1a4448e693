// The board alone. A point is a pixel.
#let values = json("values.json")
#set page(width: values.width * 1pt, height: auto, margin: 0pt, fill: rgb("#f6eedd"))
#set block(spacing: 0pt)
#image(values.picture, width: 100%)
#if values.notice != "" {
  block(inset: 40pt, text(font: values.fonts.at("Source Sans 3"), size: 40pt, values.notice))
}
