// Cards to cut out, a reference to keep at hand, and forms to fill in.

#import "common.typ": *
#show: base-style

#set page(
  margin: (x: 17mm, top: 17mm, bottom: 22mm),
  footer: align(center, text(7.5pt, quiet, verbatim(data.credit))),
)

// Cards

// Nine of these leave a margin that any printer can reach, on A4 and on Letter.
#let card-width = 60mm
#let card-height = 82mm

#let card-text-width = card-width - 15mm

// Sets `body` in the largest type, up to `size`, at which it fits where it is put.
#let fitted(size, body) = layout(room => {
  let size = size
  while size > 1pt and measure(text(size, body), width: room.width).height > room.height {
    size *= 0.92
  }
  text(size, body)
})

// Half of a card. A long word is given smaller type before it is broken.
#let card-half(paragraphs, size, style: text) = context {
  let words = plain(paragraphs).split()
  let widths = words.map(word => measure(text(size, style(word))).width + 1mm)
  let widest = calc.max(card-text-width, ..widths)
  let body = style(prose(paragraphs, card-text-width))
  fitted(calc.max(size * (card-text-width / widest), 10pt), body)
}

// The halves of a card are equal, unless one has much more to say.
#let height-share(half) = calc.max(plain(half).len() + 30 * half.len(), 110) * 1fr

#let front(card) = {
  if card.face != "" { return image(bytes(card.face), width: 52mm, alt: card.name) }
  // Even a dark card has little ink on it, or it would show through its back.
  let dark = card.look == "dark"
  set par(leading: 0.45em)
  let halves = ()
  if card.top != () {
    let (size, style) = if dark { (26pt, smallcaps) } else { (17pt, text) }
    halves.push(card-half(card.top, size, style: style))
  }
  if card.bottom != () {
    let slant = if card.markup { "normal" } else { "italic" }
    halves.push(card-half(card.bottom, 12pt, style: text.with(style: slant)))
  }
  if dark and halves.len() == 1 and plain(card.top + card.bottom).len() < 20 {
    let eclipse = circle(radius: 8mm, stroke: 1.2pt + ink)
    halves = (grid(columns: 100%, rows: (auto, 20mm), eclipse, ..halves),)
  }
  let rows = (card.top, card.bottom).filter(half => half != ()).map(height-share)
  let pictures = if card.picture == "" { () } else {
    (layout(room => card-picture(card.picture, room.width, room.height)),)
  }
  // A picture takes two fifths of a card that has much to say, and more of one that has little.
  let picture-rows = pictures.map(_ => calc.max(rows.sum(default: 0fr) * 2 / 3, 220fr))
  let divider = line(length: 14mm, stroke: 0.6pt + if dark { ink } else { accent })
  block(
    width: card-width - 8mm, height: card-height - 8mm, inset: 3.5mm, radius: 2.5mm,
    stroke: if dark { 1.2pt + ink } else { hairline },
    grid(
      columns: 100%, rows: picture-rows + rows.intersperse(auto) + (auto,), row-gutter: 3mm,
      ..pictures,
      ..halves.map(half => block(width: 100%, height: 100%, half)).intersperse(divider),
      ..if card.caption != () { (text(7.5pt, quiet, card.caption.map(verbatim).join[ · ]),) },
    ),
  )
}

// Nothing on a back comes near its edge, so a crooked cut does not mark the card.
#let back = block(width: 42mm, height: 50mm, {
  emblem(30mm)
  block(above: 5mm, height: 14mm, align(top, fitted(17pt, caps(verbatim(data.title)))))
})

#let cut-marks = {
  set line(length: 4mm, stroke: 0.3pt)
  let mark(dx, dy, angle) = place(top + left, dx: dx, dy: dy, line(angle: angle))
  for cut in range(4) {
    mark(cut * card-width, -1.5mm, -90deg)
    mark(cut * card-width, 3 * card-height + 1.5mm, 90deg)
    mark(-1.5mm, cut * card-height, 180deg)
    mark(3 * card-width + 1.5mm, cut * card-height, 0deg)
  }
}

// The cards are centred on the page, so that its two sides agree however it is turned.
#let card-page(cells, above: none, below: none) = page(margin: 0pt, footer: none, {
  set align(center + horizon)
  block(width: 3 * card-width, height: 3 * card-height, {
    grid(columns: (card-width,) * 3, rows: (card-height,) * 3, ..cells)
    if above != none {
      set text(7pt, quiet)
      cut-marks
      place(top + center, dy: -9mm, above)
      place(top + center, dy: 100% + 6.5mm, block(height: 5mm, align(top, fitted(6.5pt, below))))
    }
  })
})

#let card-sheets(sheet) = for each in sheet.pages {
  card-page(each.cards.map(front), above: each.label, below: verbatim(data.credit))
  card-page((back,) * 9)
}

// Other sheets

#let sheet-heading(title) = block(
  width: 100%, below: 6mm, inset: (bottom: 3mm), stroke: (bottom: 0.6pt + accent),
  box(heading(text(22pt, verbatim(title)))) + h(1fr) + caps(size: 12pt, verbatim(data.title)),
)

#let rule-row(item) = {
  let faces = item.cards.filter(card => card.face != "")
  let pictures = faces.map(card => image(bytes(card.face), width: 7mm, alt: card.name))
  let title = strong(verbatim(item.title, room: 38mm))
  let padding = if faces == () { 2.2mm } else { 1mm }
  block(spacing: 0pt, inset: (y: padding), stroke: (top: hairline), breakable: false, grid(
    columns: (50mm, 1fr), column-gutter: 4mm, align: if faces == () { top } else { horizon },
    grid(columns: faces.len() + 1, column-gutter: 3mm, ..pictures, title),
    {
      verbatim(item.text)
      for note in item.notes { block(above: 0.6em, muted(verbatim(note))) }
    },
  ))
}

#let reference-sheet(sheet) = page({
  set par(leading: 0.5em)
  sheet-heading(sheet.title)
  for section in sheet.sections {
    let title = heading(level: 2, caps(size: 13pt, verbatim(section.title)))
    block(above: 6mm, below: 2.4mm, sticky: true, title)
    if section.note != "" { block(below: 2.4mm, sticky: true, muted(verbatim(section.note))) }
    for item in section.items { rule-row(item) }
  }
})

#let form-sheet(sheet) = page({
  sheet-heading(sheet.title)
  let blanks = calc.max(sheet.columns.len() - 1, 0)
  let share(room) = (room.height - 28mm) / calc.max(sheet.rows.len(), 1)
  layout(room => table(
    columns: (auto,) + range(blanks).map(place => if place + 1 == blanks { 2fr } else { 1fr }),
    rows: (9mm, calc.min(calc.max(share(room), 11mm), 30mm)),
    align: horizon, inset: (x: 3mm),
    stroke: (x, y) => (bottom: hairline, left: if x > 0 and y > 0 { hairline }),
    table.header(..sheet.columns.map(column => caps(verbatim(column)))),
    ..sheet.rows.map(row => (verbatim(row),) + ([],) * blanks).flatten(),
  ))
})

// Cards come first: each of their sheets is two pages, so every front falls on the front of a leaf.
#for sheet in data.sheets.filter(sheet => sheet.kind == "cards") { card-sheets(sheet) }
#for sheet in data.sheets {
  if sheet.kind == "reference" { reference-sheet(sheet) }
  if sheet.kind == "form" { form-sheet(sheet) }
}
#context if measure(font-notice).width > 0pt { page(font-notice) }
