// The A5 book. Every string in `values` is shown as it is, and never evaluated.
#let values = json("values.json")
#let book = values.book
#let (serif, sans, hand) = ("Fraunces", "Source Sans 3", "Caveat").map(family => values.fonts.at(family))
#let (paper, card, ink, soft, ember, edge, rule) = (
  "#f6eedd", "#fffbf2", "#2e2419", "#6a5a47", "#a23b1a", "#8f7d64", "#e0d2b6",
).map(rgb)
#let tones = (
  plain: ("#2e2419", "#ece0c8"),
  good: ("#2f562d", "#e1ebd2"),
  mixed: ("#654700", "#f9e7b4"),
  bad: ("#57345a", "#e6dfea"),
)
#let column = 122mm
#let (margin, gutter) = (28mm, 4mm)

#set document(title: book.title, author: book.players.map(player => player.player), date: none)
#set page(paper: "a5", margin: (x: 13mm, top: 12mm, bottom: 16mm), fill: card)
#set text(font: serif, size: 9.4pt, fill: ink, top-edge: 0.72em, bottom-edge: -0.1em)
#let language = book.language.split("-").first()
// English words are short enough for ragged lines to do without hyphens.
#set text(lang: language, hyphenate: language != "en", costs: (hyphenation: 200%))
#set par(leading: 0.62em, spacing: 1.35em, linebreaks: "optimized")
#show heading: it => it.body
#show heading: set text(size: 9.2pt, weight: 600)
// A word that is longer than a line would run off the page.
#show regex("[!-~\p{Latin}\p{Cyrillic}\p{Greek}]{26,}"): it => it.text.clusters().join(sym.zws)
// A stack of accents would reach into other entries.
#show regex("\P{M}\p{M}{4,}"): it => box(clip: true, outset: (y: 3pt), it)

#let small(body, size: 8pt) = text(font: sans, size: size, fill: soft, body)
#let kicker(body, fill: ember) = text(font: sans, size: 8pt, weight: 700, tracking: 0.09em, fill: fill, upper(body))

#let avatar(seat, size: 13pt) = box(
  width: size, height: size, radius: 50%, fill: rgb(seat.fill),
  align(center + horizon, text(font: sans, size: size * 0.56, weight: 700, fill: rgb(seat.ink), seat.initial)),
)

#let chip(words, tone: "plain", size: 7.8pt) = {
  let (letters, ground) = tones.at(tone).map(rgb)
  box(
    fill: ground, radius: 7pt, inset: (x: size * 0.7), outset: (y: size * 0.4),
    text(font: sans, size: size, weight: 700, fill: letters, hyphenate: false, words),
  )
}

#let icon(path) = image(
  bytes(
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24' fill='none' stroke='#a23b1a' stroke-width='2' "
      + "stroke-linecap='round' stroke-linejoin='round'><path d='" + path + "'/></svg>",
  ),
  width: 12pt,
)

#let picture(number, tallest, alt) = {
  let width = calc.min(column, tallest * values.shapes.at(number))
  box(radius: 7pt, clip: true, image("figure" + str(number), width: width, alt: alt))
}

// The largest size, from `size` down, at which a title takes no more than `height`.
#let fitted(words, size, width, height) = context {
  let set-at(size) = text(size: size, weight: 600, hyphenate: false, par(leading: 0.3em, words))
  let one-line = calc.floor(size * (width / calc.max(measure(set-at(size)).width, 1pt)) / 1pt - 0.5) * 1pt
  let size = if one-line >= size * 0.7 { calc.min(size, one-line) } else { size }
  while size > 11pt and measure(set-at(size), width: width).height > height { size -= 1pt }
  set-at(size)
}

#let speaker(name) = if name != "" { box(text(fill: ember, size: 0.9em, weight: 600, name)) + h(0.5em) }

#let track-space(filled) = h(2pt) + box(
  width: 9pt, height: 5pt, radius: 2.5pt, stroke: 0.5pt + if filled { ember } else { edge }, fill: if filled { ember },
)

#let words(it) = if it.voice == "player" { speaker(it.speaker) + it.text } else if it.voice == "lead" { emph(it.text) } else if it.voice == "card" {
  if it.speaker != "" { text(fill: ember, weight: 600, it.speaker) + linebreak() } + it.text
} else {
  text(font: sans, size: 8.8pt, fill: soft, it.text) + it.spaces.map(track-space).join()
}

// Whose words they are, and what was thrown. A box keeps a name from changing places with its neighbours.
#let aside(it) = (
  if it.avatar != none { box(height: 6pt, align(horizon, avatar(it.avatar, size: 9pt))) },
  if it.note != "" { small(it.note, size: 7.2pt) },
  if it.at("by", default: "") != "" { box(small(if it.note != "" { "· " }, size: 7.2pt) + small(it.by, size: 7.2pt)) },
  if it.badge != "" { chip(it.badge, tone: it.tone, size: 6.8pt) },
).filter(part => part != none).join([ ])

#let paragraph(it, last) = {
  let body = if it.rtl { text(dir: rtl, align(start, par(words(it)))) } else { words(it) }
  let framed = it.voice == "card"
  if framed { body = block(width: 100%, fill: paper, stroke: 0.5pt + edge, radius: 5pt, inset: 8pt, breakable: it.text.len() > 800, body) }
  // A grid takes over twice the memory, so it is kept for margins that may be taller than one line.
  if it.note + it.badge == "" and it.by.len() <= 18 {
    block(width: 100%, inset: (right: margin + gutter), sticky: framed and not last, {
      if it.by != "" { place(top + right, dx: margin + gutter, dy: 1.5pt, small(it.by, size: 7.2pt)) }
      body
    })
  } else {
    grid(columns: (1fr, margin), column-gutter: gutter, body, align(end, pad(top: 1.5pt, par(leading: 0.5em, aside(it)))))
  }
}

#let head(it, title) = {
  let lead = if it.avatar != none { avatar(it.avatar) } else if it.icon != "" { icon(it.icon) }
  let outcome = {
    if it.note != "" { small(it.note) }
    if it.badge != "" { h(5pt); chip(it.badge, tone: it.tone) }
  }
  let cells = (if lead != none { pad(right: 5pt, lead) } else { [] }, title)
  layout(room => {
    let taken = cells.map(cell => measure(cell).width).sum() + measure(outcome).width
    if taken + 6pt <= room.width or measure(outcome).width < room.width / 4 {
      grid(columns: (auto, 1fr, auto), align: horizon, ..cells, pad(left: 4pt, outcome))
    } else {
      grid(columns: (auto, 1fr), align: horizon, row-gutter: 5pt, ..cells, [], outcome)
    }
  })
}

#let small-card(it) = {
  block(sticky: true, below: 6pt, head(it, text(weight: 600, size: 9pt, it.title)))
  set text(size: 8.7pt)
  set par(spacing: 0.8em, leading: 0.55em)
  for each in it.paragraphs { block(width: 100%, text(dir: if each.rtl { rtl } else { ltr }, par(words(each) + [ ] + aside(each)))) }
}

#let passage(it) = {
  if it.title != "" {
    let title = heading(level: 2, outlined: false, bookmarked: false, text(size: 11.5pt, it.title))
    block(sticky: true, above: 19pt, below: 9pt, head(it, title))
  }
  for (at, each) in it.paragraphs.enumerate(start: 1) { paragraph(each, at == it.paragraphs.len()) }
  if it.columns == 0 and it.cards != () {
    let result(card) = box(text(font: sans, size: 7.2pt, weight: 700, fill: soft, card.title) + [ ] + aside((..card, avatar: none)))
    par(leading: 0.9em, it.cards.map(result).join(h(9pt, weak: true)))
  }
  let rows = if it.columns == 0 { () } else { it.cards.chunks(it.columns) }
  for row in rows {
    block(above: 9pt, below: if row == rows.last() { 15pt } else { 9pt }, breakable: it.columns == 1, grid(
      columns: (1fr,) * it.columns, column-gutter: 12pt, inset: (top: 6pt),
      stroke: (x, y) => if x < row.len() { (top: 0.6pt + rule) },
      ..row.map(small-card),
    ))
  }
}

#let dots(colours) = {
  let last = colours.filter(colour => colour != none).len() - 1
  let size = calc.min(5pt, 66pt / colours.len())
  grid(columns: colours.len(), column-gutter: size / 2, align: horizon, ..colours.enumerate().map(((at, colour)) => {
    if colour == none { circle(width: size, stroke: 0.6pt + edge) } else {
      circle(width: if at == last { size * 1.7 } else { size }, fill: rgb(colour))
    }
  }))
}

#let plate(number, tallest, title, caption) = align(center, block(breakable: false, {
  picture(number, tallest, title)
  if caption != "" { block(above: 6pt, below: 12pt, text(font: hand, weight: 600, size: 13.5pt, fill: soft, caption)) }
}))

#let chapter(it) = {
  let new-page = it.kicker != ""
  if new-page { pagebreak(weak: true) }
  let room = if it.dots == () { column } else { column - 40mm }
  // The title that bookmarks show is plain text.
  show heading.where(level: 1): _ => fitted(it.title, if new-page { 25pt } else { 20pt }, room, 44pt)
  block(breakable: false, sticky: true, above: 28pt, width: 100%, {
    [#metadata(it.title) <chapter>]
    if new-page { block(below: 9pt, kicker(it.kicker)) }
    block(below: 12pt, grid(
      columns: (room, 1fr), align: (start + horizon, end + horizon),
      heading((it.kicker, it.title).filter(words => words != "").join(": ")),
      if it.dots != () { dots(it.dots) },
    ))
    if it.figure != none {
      plate(it.figure, if it.whole != none { 76mm } else { 92mm }, it.title, it.caption)
    }
  })
  it.passages.map(passage).join()
  // The whole map fills what is left of the last page, if that is enough to read it by.
  if it.whole != none {
    block(height: 1fr, width: 100%, above: 0pt, layout(left => if left.height > 62mm {
      v(6mm)
      plate(it.whole, left.height - 17mm, it.title, book.labels.whole_caption)
    }))
  }
}

#let frame = {
  let inside(by, tilt, stroke) = place(center + horizon, rotate(tilt, rect(
    width: 100% - by, height: 100% - by, radius: 2pt, stroke: stroke,
  )))
  inside(11mm, 0.08deg, 0.9pt + edge)
  inside(12.2mm, -0.14deg, 0.4pt + edge)
}

#page(fill: paper, margin: (x: 10mm, top: 17mm, bottom: 13mm), foreground: frame, {
  set align(center)
  let titles = {
    block(below: 14pt, kicker(book.kicker, fill: soft))
    block(below: 13pt, width: 118mm, fitted(book.title, 34pt, 118mm, 62pt))
    text(font: hand, weight: 600, size: 19pt, fill: ember, book.subtitle)
  }
  let players = {
    set par(leading: 6pt)
    book.players.map(player => box(inset: (x: 6pt), grid(
      columns: 2, column-gutter: 5pt, align: horizon,
      avatar(player, size: 17pt), align(start, {
        text(size: 10.5pt, weight: 600, player.name)
        if player.player != player.name { linebreak(); small(player.player) }
      }),
    ))).join(" ")
    block(above: 13pt, small(book.byline, size: 8.5pt))
  }
  if book.cover == none {
    v(1fr); titles; v(1fr); players; v(1fr)
  } else {
    let board = image("figure0", width: 100%, height: 100%, fit: "contain", alt: book.labels.cover)
    grid(rows: (auto, 1fr, auto), columns: 100%, row-gutter: 8pt, titles, board, players)
  }
})

#if book.chapters.len() > 3 or values.notice != "" {
  page({
    if values.notice != "" {
      block(fill: rgb("#fbe6d4"), radius: 7pt, inset: 10pt, width: 100%, below: 16pt, text(font: sans, values.notice))
    }
    block(below: 18pt, text(size: 25pt, weight: 600, book.labels.contents))
    context for (it, start) in book.chapters.zip(query(<chapter>)) {
      block(spacing: 11pt, link(start.location(), {
        text(size: 10.5pt, weight: 600, it.title)
        h(6pt)
        small(it.kicker)
        box(width: 1fr, inset: (x: 5pt), repeat(gap: 3pt, text(fill: edge)[.]))
        str(start.location().page())
      }))
    }
  })
}

#set page(footer: context grid(
  columns: (1fr, auto), column-gutter: 12pt, small(book.title), text(size: 8pt, weight: 600, fill: soft, str(here().page())),
))
#pagebreak(weak: true)
#book.chapters.map(chapter).join()

#v(1fr)
#align(center, block(breakable: false, above: 24pt, width: 85%, {
  text(font: hand, weight: 600, size: 20pt, fill: ember, book.closing)
  block(above: 12pt, small(book.byline + "\n" + book.credit))
}))
#v(1fr)
