// The book. One column of a comfortable measure, with players' names hung in the margin.

#import "house.typ": *
#import "cards.typ": card-row, is-small, spread
#show: house

#let measure-width = 124mm
#let margin-width = 27mm
#let paper-width = if sys.inputs.paper == "a4" { 210mm } else { 8.5in }

#set text(size: 11.5pt, number-type: "old-style")
#set par(leading: 0.62em, spacing: 0.95em)
#set page(margin: (x: (paper-width - measure-width) / 2, top: 33mm, bottom: 36mm))

#let cards = spread.with(width: measure-width)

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
  let barred(stroke) = block(
    width: 100%, stroke: (left: stroke), inset: (left: 6mm), outset: (y: 0.8mm), cued(words),
  )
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
  set block(breakable: each.words != "") // A player's words may fill pages.
  block(width: 100%, spacing: 1.5em, inset: (y: 3mm), stroke: (y: hairline), {
    set align(center)
    caps(typed(each.text))
    if each.words != "" { line-of(each) }
    told(each.detail)
    cards(each.cards)
  })
} else if each.words == "" and each.cards.len() == 1 and is-small(each.cards.first()) {
  block(spacing: 4mm, breakable: false, grid(
    columns: (1fr, auto), column-gutter: 5mm, align: horizon,
    told(each.text) + told(each.detail), card-row(each.cards, 48mm),
  ))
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
  if each.title != "" {
    opening(each.title, number: each.number, name: each.name, detail: each.detail)
  }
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
  let long = item.notes.map(note => note.len() + 70).sum(default: 0) > 1000 or item.cards.len() > 9
  let portrait = item.cards.len() == 1 and item.cards.first().face != ""
  block(above: 7mm, breakable: long, if portrait {
    grid(columns: (auto, 1fr), column-gutter: 5mm, card-row(item.cards, 16mm), words)
  } else {
    words
    cards(item.cards)
  })
}

#let relations(part) = {
  // On a web page the drawing inherits these.
  let rules = "svg { font-family: Libertinus Serif; color: " + ink.to-hex() + " }"
  rules += ".accent { color: " + accent.to-hex() + " }"
  let drawing = bytes(part.drawing.replace("</svg>", "<style>" + rules + "</style></svg>"))
  let picture(..size) = image(drawing, alt: part.title, ..size)
  set align(center)
  context block(above: 7mm, below: 5mm, {
    let usual = picture(width: 112mm)
    if measure(usual).height < 170mm { usual } else { picture(height: 170mm) }
  })
  text(10pt, quiet, part.sentences.map(typed).join(linebreak()))
}

// The pages, in order

#page(align(center, {
  v(1fr)
  dusk(34mm)
  block(above: 14mm, below: 9mm, {
    set par(leading: 0.35em)
    set text(size: if data.title.clusters().len() > 40 { 26pt } else { 38pt })
    typed(data.title, room: measure-width)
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
    // The usual entry has a word joiner, which would stick to digits copied from anywhere.
    show outline.entry: it => block(
      above: 0.85em,
      link(it.element.location(), it.body() + h(1fr) + it.page()),
    )
    block(width: 76mm, align(left, outline(title: none, depth: 1)))
  }
  block(above: 14mm, width: 104mm, softly(size: 9.5pt, font-notice))
}))

#set page(
  header: context {
    let chapters = query(heading.where(level: 1, outlined: true))
    let begun = chapters.filter(each => each.location().page() <= here().page())
    if begun == () or begun.last().location().page() < here().page() {
      let verso = calc.even(here().page())
      let running = if verso or begun == () { data.title } else { begun.last().body }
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
