// Cards as the book shows them: small, and in rows.

#import "house.typ": *

#let gutter = 2mm

// Whether a written card says so little that five can stand side by side.
#let is-small(card) = {
  let brief = plain(card.top).len() < 40 and plain(card.bottom).len() < 100
  card.face == "" and not card.markup and brief and regex("\w{14}") not in plain(card.top)
}

#let written(card, room) = {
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
  let heights = row.map(card => measure(written(card, room), width: room).height + 2 * inset.y)
  let height = calc.max(10mm, ..heights)
  let runs-on = height > 90mm

  let framed(card) = block(
    width: 100%, height: if runs-on { auto } else { height }, inset: inset, radius: 1.6mm,
    fill: if card.look == "dark" { ink },
    stroke: (paint: quiet, thickness: 0.4pt, dash: if card.look == "lost" { "dashed" }),
    align(if card.bottom == () and not runs-on { horizon } else { top }, written(card, room)),
  )
  let captioned(card) = {
    if card.face == "" { framed(card) } else {
      align(center, image(bytes(card.face), width: 14mm, alt: card.name))
    }
    if card.caption != "" {
      set par(leading: 0.4em)
      let caption = text(8pt, quiet, typed(card.caption, room: width))
      block(above: 1.8mm, width: 100%, align(center, caption))
    }
  }
  block(breakable: runs-on, spacing: 2.5mm, {
    grid(columns: (width,) * row.len(), column-gutter: gutter, align: top, ..row.map(captioned))
  })
}

// Any number of cards, across a column of this width.
#let spread(cards, width: none) = if cards != () {
  let across = if cards.all(card => card.face != "") {
    6
  } else if cards.any(card => card.markup) {
    1
  } else if cards.len() > 3 and cards.all(is-small) {
    5
  } else {
    3
  }
  let each = (width - gutter * (across - 1)) / across
  block(above: 1.1em, below: 1.3em, for row in cards.chunks(across) { card-row(row, each) })
}
