// The house style, shared by the book and the printables.

#let data = json(bytes(sys.inputs.data))

#let ink = rgb("#211d1a")
#let quiet = rgb("#645c53")
#let accent = rgb("#8f3a22")
#let hairline = 0.4pt + rgb("#b9b0a3")

// The first comes with typst. For what it lacks, typst tries the rest and then any font at all.
#let fonts = (
  "Libertinus Serif", "Noto Serif", "Noto Naskh Arabic",
  "Noto Color Emoji", "Apple Color Emoji", "Segoe UI Emoji",
)

#let house(body) = {
  set document(title: data.title)
  set page(paper: sys.inputs.paper)
  // No ligatures and no hyphens: what was typed is what is printed.
  set text(font: fonts, size: 11pt, fill: ink, ligatures: false, hyphenate: false)
  show heading: set text(size: 11pt, weight: "regular")
  body
}

// A run of characters too long for a line, in a script that breaks only at spaces.
#let unbreakable = regex("[^\s\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]{24,}")
#let right-to-left = regex("^\P{L}*[\p{Arabic}\p{Hebrew}\p{Syriac}\p{Thaana}\p{Nko}]")

// Text from outside. It is only ever a string, so it cannot be taken for markup.
#let typed(words) = if unbreakable in words {
  show unbreakable: run => run.text.clusters().chunks(4).map(array.join).join(box())
  words
} else { words }

#let direction(words) = if right-to-left in words { rtl } else { ltr }

#let caps(body, ..style) = text(tracking: 0.06em, fill: accent, ..style, smallcaps(body))
#let softly(body, ..style) = text(fill: quiet, style: "italic", ..style, body)

// A sun, half set.
#let dusk(width, colour: accent) = {
  let sun = width * 0.4
  stack(
    spacing: width * 0.02,
    align(center, box(width: sun, height: sun / 2, clip: true, align(top, {
      place(circle(radius: sun / 2, fill: colour))
    }))),
    ..(1, 0.32, 0.18).map(share => align(center, {
      block(inset: (bottom: width * 0.025), line(length: width * share, stroke: 0.5pt + colour))
    })),
  )
}

// Half of a written card: paragraphs and list items, each made of runs.
#let prose(paragraphs) = for each in paragraphs {
  set text(dir: direction(each.runs.map(run => run.text).join()))
  let words = for run in each.runs {
    let piece = typed(run.text)
    if run.bold { piece = strong(piece) }
    if run.italic { piece = emph(piece) }
    if run.struck { strike(piece) } else { piece }
  }
  block(width: 100%, spacing: 0.8em, if each.depth == 0 and each.marker == "" { words } else {
    grid(columns: (calc.clamp(each.depth, 1, 4) * 1.4em, 1fr), column-gutter: 0.4em,
      align: (end, start), each.marker, words)
  })
}

// Says which scripts have no font here. Typst does not tell, but it draws every character that it
// cannot find as the same box, so they are known by measuring them against one that no font has.
#let font-notice = context {
  let outline-of(char) = measure(text(top-edge: "bounds", bottom-edge: "bounds", size: 100pt, char))
  let missing = outline-of("\u{10FFFF}")
  let lacking = json(bytes(sys.inputs.scripts))
    .pairs()
    .filter(((_, chars)) => chars.codepoints().any(char => outline-of(char) == missing))
    .map(array.first)
  if lacking != () [
    The machine that made this PDF has no font for some of its characters, which appear as boxes:
    #lacking.join("; "). Install a font that has them, such as one of the Noto family, and make
    the PDF again.
  ]
}
