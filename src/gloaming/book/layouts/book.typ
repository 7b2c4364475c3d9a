// The book. One column of a comfortable measure, with players' names hung in the margin.

#import "house.typ": *
#show: house

#let measure-width = 124mm
#let margin-width = 27mm
#let side = if sys.inputs.paper == "a4" { 210mm - measure-width } else { 8.5in - measure-width } / 2

#set text(size: 11.5pt, number-type: "old-style")
#set par(leading: 0.62em, spacing: 0.95em)
#set page(margin: (x: side, top: 33mm, bottom: 36mm))

// Cards

#let playing-card(card) = align(center, image(bytes(card.face), width: 14mm, alt: card.name))

#let written-card(card, room) = {
  let dark = card.look == "dark"
  let faded(half) = card.look == "lost" or (card.look in ("top", "bottom") and card.look != half)
  let half(name, ..style) = {
    set text(fill: if dark { white } else if faded(name) { quiet } else { ink }, ..style)
    let words = prose(card.at(name), room)
    if card.look == "lost" { strike(words) } else { words }
  }
  set par(leading: 0.45em)
  set align(if card.markup { start } else { center })
  if dark { smallcaps(half("top", size: 11pt)) } else { half("top", size: 10.5pt) }
  if card.top != () and card.bottom != () {
    block(spacing: 2mm, line(length: if card.markup { 100% } else { 8mm }, stroke: hairline))
  }
  if card.markup { half("bottom", size: 10.5pt) } else { half("bottom", size: 8.5pt, style: "italic") }
}

// Written cards in a row are as tall as the tallest.
#let card-row(row, width) = context {
  let inset = if row.any(card => card.markup) { 4mm } else { 2.6mm }
  let room = width - 2 * inset
  let heights = row.filter(card => card.face == "").map(card => {
    measure(written-card(card, room), width: room).height + 2 * inset
  })
  let height = calc.max(10mm, ..heights)
  let tall = height > 90mm
  let framed(card) = block(
    width: 100%, height: if tall { auto } else { height }, inset: inset, radius: 1.6mm,
    fill: if card.look == "dark" { ink },
    stroke: (paint: quiet, thickness: 0.4pt, dash: if card.look == "lost" { "dashed" }),
    align(if card.bottom == () and not tall { horizon } else { top }, written-card(card, room)),
  )
  block(breakable: tall, spacing: 2.5mm, grid(
    columns: (width,) * row.len(), column-gutter: 2mm,
    ..row.map(card => {
      if card.face == "" { framed(card) } else { playing-card(card) }
      if card.caption != "" {
        set par(leading: 0.4em)
        block(above: 1.8mm, width: 100%, align(center, text(8pt, quiet, typed(card.caption, room: width))))
      }
    }),
  ))
}

#let cards(all) = if all != () {
  let across = if all.all(card => card.face != "") { 6 } else if all.any(card => card.markup) { 1 } else { 3 }
  let width = (measure-width - 2mm * (across - 1)) / across
  block(above: 1.1em, below: 1.3em, for row in all.chunks(across) { card-row(row, width) })
}

// Passages

#let told(words, sticky: false) = if words != "" {
  block(sticky: sticky, spacing: 0.95em, softly(size: 10.5pt, typed(words)))
}

#let cue(passage) = if passage.name != "" {
  caps(typed(passage.name))
  if passage.direction != "" [ #softly(size: 9.5pt, passage.direction)]
}

#let line-of(passage) = {
  let words = typed(passage.words)
  let cued(words) = par[#cue(passage) #h(0.35em)#words]
  let barred(stroke) = block(stroke: (left: stroke), inset: (left: 6mm, y: 1mm), width: 100%, cued(words))
  set text(dir: direction(passage.words))
  if passage.style == "speech" {
    pad(left: 6mm, cued(words))
  } else if passage.style == "thought" {
    pad(left: 6mm, cued(text(style: "italic", words)))
  } else if passage.style == "secret" {
    barred(1.2pt + accent)
  } else if passage.style == "record" {
    barred((paint: quiet, thickness: 1pt, dash: "dotted"))
  } else if passage.style == "manifestation" {
    align(center, pad(x: 10mm, par[#cue(passage) \ #text(accent, style: "italic", words)]))
  } else if passage.style == "narration" {
    par(words)
  } else {
    pad(x: 6mm, par[#text(accent, "“")#words#text(accent, "”")])
  }
}

#let signed(author, body) = pad(left: -margin-width - 5mm, grid(
  columns: (margin-width, measure-width), column-gutter: 5mm,
  align(right, pad(top: 2pt, softly(size: 8.5pt, typed(author, room: margin-width)))), body,
))

#let passage(each) = if each.style == "entrance" {
  block(width: 100%, spacing: 1.5em, inset: (y: 3mm), stroke: (y: hairline), breakable: false, {
    set align(center)
    caps(typed(each.text))
    if each.words != "" { line-of(each) }
    told(each.detail)
    cards(each.cards)
  })
} else {
  told(each.text, sticky: each.words != "" or each.cards != ())
  if each.words != "" {
    if each.author == "" { line-of(each) } else { signed(each.author, line-of(each)) }
  }
  told(each.detail)
  cards(each.cards)
}

// Chapters and scenes

#let opening(title, number: "", name: none, detail: "") = {
  pagebreak(weak: true)
  set align(center)
  v(16mm)
  show heading: block({
    if number != "" { block(below: 5mm, caps(size: 12pt, number)) }
    text(27pt, typed(if name == none { title } else { name }))
  })
  heading(level: 1, title)
  if detail != "" { block(above: 6mm, balanced(100mm, softly(typed(detail)))) }
  block(above: 7mm, below: 10mm, line(length: 12mm, stroke: 0.6pt + accent))
}

#let subheading(title, level: 2) = if title != "" {
  show heading: it => block(
    width: 100%, above: 9mm, below: 3.5mm, inset: (bottom: 2mm), stroke: (bottom: hairline),
    sticky: true, caps(size: 12pt, typed(title)),
  )
  heading(level: level, outlined: false, bookmarked: true, title)
}

#let chapter(each) = {
  if each.title != "" { opening(each.title, number: each.number, name: each.name, detail: each.detail) }
  for scene in each.scenes {
    subheading(scene.title, level: if each.title == "" { 1 } else { 2 })
    told(scene.detail, sticky: scene.cards != ())
    cards(scene.cards)
    for each in scene.passages { passage(each) }
  }
}

// The cast

#let person(item) = {
  let words = {
    block(sticky: true, below: 0.7em, text(14pt, typed(item.title)))
    told(item.text, sticky: item.cards != ())
    for note in item.notes {
      set text(size: 10.5pt, dir: direction(note))
      block(width: 100%, spacing: 0.75em, typed(note))
    }
  }
  // A long entry has to be allowed to run on, or it would fall off the page.
  let short = item.notes.len() < 10 and item.notes.map(str.len).sum(default: 0) < 1200 and item.cards.len() < 10
  block(above: 7mm, breakable: not short, if item.cards.len() == 1 and item.cards.first().face != "" {
    grid(columns: (auto, 1fr), column-gutter: 5mm, card-row(item.cards, 16mm), words)
  } else {
    words
    cards(item.cards)
  })
}

#let relations(part) = {
  // On a web page the drawing inherits these.
  let style = "<style>svg{color:" + ink.to-hex() + ";font-family:Libertinus Serif}.accent{color:" + accent.to-hex() + "}</style>"
  let drawing = bytes(part.drawing.replace("</svg>", style + "</svg>"))
  let picture(..size) = image(drawing, alt: part.title, ..size)
  set align(center)
  context block(above: 7mm, below: 5mm, {
    if measure(picture(width: 100mm)).height < 170mm { picture(width: 100mm) } else { picture(height: 170mm) }
  })
  text(10pt, quiet, part.sentences.map(sentence => box(typed(sentence))).join(h(0.8em, weak: true)))
}

// The pages, in order

#page(align(center, {
  v(1fr)
  dusk(34mm)
  block(above: 14mm, below: 9mm, {
    set par(leading: 0.35em)
    text(if data.title.clusters().len() > 40 { 26pt } else { 38pt }, typed(data.title))
  })
  text(14pt, style: "italic", typed(data.subtitle))
  block(above: 14mm, balanced(96mm, text(quiet, typed(data.subject))))
  v(1.7fr)
  text(12pt, data.players.map(name => box(typed(name))).join(text(accent, "  ·  ")))
}))

#page(align(center + horizon, {
  let label(words) = block(above: 15mm, below: 5mm, caps(size: 12pt, words))
  label(data.headings.note)
  balanced(108mm, typed(data.note))
  label(data.headings.players)
  data.players.map(typed).join(linebreak())
  if data.chapters.any(each => each.title != "") {
    label(data.headings.contents)
    set outline.entry(fill: none)
    show outline.entry: set block(above: 0.85em)
    block(width: 76mm, align(left, outline(title: none, depth: 1)))
  }
  block(above: 14mm, width: 104mm, softly(size: 9.5pt, font-notice))
}))

#set page(
  header: context {
    let chapters = query(heading.where(level: 1, outlined: true))
    let begun = chapters.filter(each => each.location().page() <= here().page())
    if begun == () or begun.last().location().page() < here().page() {
      let running = if begun == () or calc.even(here().page()) { data.title } else { begun.last().body }
      align(center, caps(size: 9pt, fill: quiet, running))
    }
  },
  footer: context align(center, text(9.5pt, quiet, counter(page).display())),
)

#for each in data.chapters { chapter(each) }
#block(above: 12mm, width: 100%, align(center, caps(data.ending)))

#if data.cast != () { opening(data.headings.cast) }
#for part in data.cast {
  if part.title != data.headings.cast { subheading(part.title) }
  if "drawing" in part { relations(part) } else {
    told(part.note)
    for item in part.items { person(item) }
  }
}

#page(header: none, footer: none, align(center + bottom, {
  set text(9.5pt, quiet)
  dusk(16mm)
  v(3mm)
  for words in (data.credit, data.colophon) { balanced(96mm, typed(words)) }
}))
