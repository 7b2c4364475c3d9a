// Colours, fonts and helpers that the book and the printables share.

#let data = json(bytes(sys.inputs.data))

// A hue below zero stands for grey.
#let tone(lightness, chroma) = rgb(oklch(lightness, if data.hue < 0 { 0 } else { chroma }, data.hue * 1deg))
#let ink = tone(23%, 0.012)
#let quiet = tone(44%, 0.014)
#let accent = tone(46%, 0.115)
#let hairline = 0.4pt + tone(76%, 0.014)

// The first comes with typst. For what it lacks, typst tries the rest and then any font at all.
#let fonts = (
  "Libertinus Serif", "Noto Serif", "Noto Naskh Arabic", "Geeza Pro",
  "Noto Serif Devanagari", "Kohinoor Devanagari", "Nirmala UI",
  "Noto Color Emoji", "Apple Color Emoji", "Segoe UI Emoji",
)

#let base-style(body) = {
  set document(title: data.title)
  set page(paper: sys.inputs.paper)
  set text(lang: sys.inputs.lang, font: fonts, size: 11pt, fill: ink)
  // No ligatures and no hyphens: what was typed is what is printed.
  set text(ligatures: false, hyphenate: false)
  show heading: set text(size: 11pt, weight: "regular")
  body
}

// A run of characters in a script that breaks only at spaces.
#let unspaced = "\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
#let run-of(length) = regex("[^\s" + unspaced + "]{" + str(length) + ",}")
#let (long-run, very-long-run) = (run-of(7), run-of(20))
#let right-to-left = regex("^\P{L}*[\p{Arabic}\p{Hebrew}\p{Syriac}\p{Thaana}\p{Nko}]")

// Text from outside. It is only ever a string, so it cannot be taken for markup.
// A word that is wider than its `room` breaks at its hyphens, or else anywhere.
#let verbatim(words, room: auto) = {
  // Measuring is slow, and in the body of a book it is only worth it for the longest.
  let (candidate, room) = if room == auto { (very-long-run, 90mm) } else { (long-run, room) }
  if candidate not in words { return words }
  let broken(word) = if measure(word).width <= room { word } else {
    word.clusters().chunks(2).map(array.join).join(box())
  }
  show candidate: run => context if measure(run).width <= room { run } else {
    run.text.matches(regex("[^-]+-?|-")).map(part => broken(part.text)).join(box())
  }
  words
}

#let direction(words) = if right-to-left in words { rtl } else { ltr }

// Not letter-spaced, which would part joined scripts and spoil searching.
#let caps(body, ..style) = text(fill: accent, ..style, smallcaps(body))
#let muted(body, ..style) = text(fill: quiet, style: "italic", ..style, body)

// Centred text, in lines of about the same length.
#let balanced(width, body) = context {
  let height = measure(body, width: width).height
  let narrower = range(20, 10, step: -1).map(step => width * step / 20)
  block(width: narrower.filter(each => measure(body, width: each).height <= height).last(), body)
}

// Gloaming's emblem: a sun, half set, and its light on the water.
#let emblem(width) = block(width: width, height: width * 0.32, {
  let (radius, horizon) = (width * 0.2, width * 0.22)
  let sun = place(top + center, circle(radius: radius, fill: accent))
  place(top + center, box(width: width, height: radius, clip: true, sun))
  for (step, share) in (1, 0.32, 0.18).enumerate() {
    let ripple = line(length: width * share, stroke: 0.5pt + accent)
    place(top + center, dy: horizon + step * width * 0.045, ripple)
  }
})

// Half of a written card is paragraphs and list items, each made of runs.
#let plain(paragraphs) = for each in paragraphs { each.runs.map(run => run.text).join() + " " } + ""

#let prose(paragraphs, room) = for each in paragraphs {
  set text(dir: direction(plain((each,))))
  let words = for run in each.runs {
    let piece = verbatim(run.text, room: room)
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
  let outline-of(char, font: fonts) = measure(text(
    char, font: font, size: 100pt, top-edge: "bounds", bottom-edge: "bounds",
  ))
  let missing = outline-of("\u{10FFFF}")
  // Typst's maths font has Devanagari's letters but cannot join them, which is no better.
  let unjoined(char) = outline-of(char) == outline-of(char, font: "New Computer Modern Math")
  let devanagari = regex("[\p{Devanagari}&&\p{Letter}]")
  let lacks(char) = outline-of(char) == missing or (devanagari in char and unjoined(char))
  let lacking = json(bytes(sys.inputs.scripts))
    .pairs()
    .filter(((script, chars)) => chars.codepoints().any(lacks))
    .map(array.first)
  if lacking != () { data.font-notice.replace("{scripts}", lacking.join("; ")) }
}

// A card's picture, as large as fits. One that is lacking is shown as its alt text.
#let card-picture(picture, width, height) = if picture.id in sys.inputs {
  let scale = calc.min(width / picture.width, height / picture.height)
  let svg = bytes(sys.inputs.at(picture.id))
  image(svg, width: picture.width * scale, height: picture.height * scale, alt: picture.alt)
} else { muted(verbatim(picture.alt, room: width)) }
