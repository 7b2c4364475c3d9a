// Cards as the book shows them: small, and in rows.

#import "common.typ": *

#let gutter = 2mm

#let written-card(card, room) = {
  let dark = card.look == "dark"
  let narrow = room < 25mm
  let half(name, ..style) = {
    let faded = card.look == "lost" or (card.look in ("top", "bottom") and card.look != name)
    set text(fill: if dark { white } else if faded { quiet } else { ink }, ..style)
    let words = prose(card.at(name), room)
    // One stroke, through the first half, marks a lost card and leaves the rest easy to read.
    if card.look == "lost" and (name == "top" or card.top == ()) { strike(words) } else { words }
  }
  set par(leading: 0.45em)
  set align(if card.markup { start } else { center })

  let title = half("top", size: if narrow { 9.5pt } else { 10.5pt })
  if card.picture != "" {
    let picture = card-picture(card.picture, room, if card.markup { 55mm } else { 35mm })
    block(width: 100%, below: 2.5mm, align(center, picture))
  }
  if dark { block(below: 2mm, circle(radius: 2mm, stroke: 0.6pt + white)) }
  if dark { smallcaps(title) } else { title }
  if card.top != () and card.bottom != () {
    block(spacing: 2mm, line(length: if card.markup { 100% } else { 7mm }, stroke: hairline))
  }
  if card.markup { half("bottom", size: 11pt) } else {
    half("bottom", size: if narrow { 8pt } else { 8.5pt }, style: "italic")
  }
}

// Written cards in a row are as tall as the tallest.
#let card-row(row, width) = context {
  let inset = if row.any(card => card.markup) { (x: 4mm, y: 4mm) } else { (x: 1.5mm, y: 2.6mm) }
  let room = width - 2 * inset.x
  let heights = row.map(card => measure(written-card(card, room), width: room).height + 2 * inset.y)
  let height = calc.max(10mm, ..heights)
  let runs-on = height > 90mm

  let framed(card) = block(
    width: 100%, height: if runs-on { auto } else { height }, inset: inset, radius: 1.6mm,
    fill: if card.look == "dark" { ink },
    stroke: (paint: quiet, thickness: 0.4pt, dash: if card.look == "lost" { "dashed" }),
    align(if card.bottom == () and not runs-on { horizon } else { top }, written-card(card, room)),
  )
  let captioned(card) = {
    if card.face == "" { framed(card) } else {
      align(center, image(bytes(card.face), width: 12mm, alt: card.name))
    }
    set par(leading: 0.4em)
    set text(8pt, quiet)
    for (place, words) in card.caption.enumerate() {
      let style = if place > 0 { "italic" } else { "normal" }
      let line = text(style: style, verbatim(words, room: width))
      block(above: if place > 0 { 0.4em } else { 1.6mm }, width: 100%, align(center, line))
    }
  }
  block(breakable: runs-on, spacing: 2.5mm, {
    grid(columns: (width,) * row.len(), column-gutter: gutter, align: top, ..row.map(captioned))
  })
}

// The cards of a scene, a passage or a person, across a column of this width.
#let card-rows(holder, width: none) = if holder.cards != () {
  let count = holder.cards.len()
  let evenly = calc.max(calc.ceil(count / calc.ceil(count / 5)), 3)
  let (small, wide) = if width < 110mm { (3, 2) } else { (5, 3) }
  let across = (faces: evenly, prose: 1, small: small, wide: wide).at(holder.card-layout)
  let each = (width - gutter * (across - 1)) / across
  let rows = holder.cards.chunks(across).map(row => card-row(row, each))
  let together = holder.card-layout == "faces" and rows.len() <= 2
  block(above: 1.1em, below: 1.3em, breakable: not together, rows.join())
}
