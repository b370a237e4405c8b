// The PDF: the cards or the compact roster, then the roster, then the rules sheet.

#import "theme.typ": *
#import "card.typ": card, card-height, card-width, gang-of, zoom
#import "compact.typ": compact, compact-width
#import "deal.typ": columns-by-size, deal
#import "glossary.typ": glossary
#import "roster.typ": roster, roster-width

#let deck = json(bytes(sys.inputs.deck))
#let gang = gang-of(deck)
#let (short, long) = (a4: (210mm, 297mm), letter: (8.5in, 11in)).at(options.paper)
#let (cut-width, cut-height) = (card-width * zoom, card-height * zoom)
#let (head, foot) = (10mm, 13mm)

#set document(title: deck.name, date: none)
#show: base
#set page(width: short, height: long)

// It keeps clear of the cut marks, because Letter has no room beneath them.
#let page-footer(note) = context {
  set text(size: smallest, fill: steel)
  set par(leading: 0.3em)
  grid(
    columns: (1fr, 1fr),
    inset: (x: 2mm),
    align: (left, right),
    typed(gang.name, 84mm),
    [#note Turfbook · page #counter(page).display("1 of 1", both: true)],
  )
}

#let cut-marks(columns, rows) = {
  let (clear, length) = (1.5mm, 5mm)
  let mark = line.with(length: length, stroke: 0.4pt + soot)
  for n in range(columns + 1) {
    for y in (-clear - length, rows * cut-height + clear) {
      place(top + left, dx: n * cut-width, dy: y, mark(angle: 90deg))
    }
  }
  for n in range(rows + 1) {
    for x in (-clear - length, columns * cut-width + clear) {
      place(top + left, dx: x, dy: n * cut-height, mark())
    }
  }
}

#let cards() = {
  let (across, down, width, height) = if large { (2, 2, long, short) } else { (2, 4, short, long) }
  let columns = columns-by-size(deck)
  let sheet = page.with(
    width: width,
    height: height,
    margin: (x: (width - across * cut-width) / 2, y: (height - down * cut-height) / 2),
    footer: page-footer[Print at actual size ·],
    footer-descent: 2.4mm,
  )
  for faces in deal(deck, columns).chunks(across * down) {
    sheet({
      if options.cut_marks {
        cut-marks(calc.min(faces.len(), across), calc.ceil(faces.len() / across))
      }
      for (n, face) in faces.enumerate() {
        place(
          top + left,
          dx: calc.rem(n, across) * cut-width,
          dy: calc.quo(n, across) * cut-height,
          scale(zoom * 100%, origin: top + left, card(face, gang, columns.at(face.size))),
        )
      }
    })
  }
}

#let flowing(width, body) = page(
  margin: (x: (short - width) / 2, top: head, bottom: foot),
  footer: page-footer(none),
  footer-descent: 2.4mm,
  body,
)

#let sheets = ()
#if deck.faces != () {
  if options.size == "compact" {
    sheets.push((compact-width, context compact(deck, long - head - foot)))
  } else {
    context cards()
  }
}
#for each in deck.rosters { sheets.push((roster-width, context roster(deck, each))) }
#if deck.rules != () { sheets.push((roster-width, context glossary(deck))) }

#for (n, (width, body)) in sheets.enumerate(start: 1) {
  flowing(width, {
    body
    if n == sheets.len() and sys.inputs.warning != "" {
      block(above: 6mm, width: 100%, inset: 2.5mm, fill: mist, breakable: false, sys.inputs.warning)
    }
  })
}
