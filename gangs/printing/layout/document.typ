// The PDF: pages of cards between cut marks, then the roster.

#import "theme.typ": *
#import "card.typ": card, card-height, card-width, gang-of
#import "deal.typ": columns-by-size, deal
#import "roster.typ": roster, roster-width

#let deck = json(bytes(sys.inputs.deck))
#let gang = gang-of(deck)
#let (paper-width, paper-height) = (210mm, 297mm)
#let (across, down) = (2, 4)

#set document(title: deck.name, date: none)
#show: base

#let page-footer(note) = context {
  set text(size: 7pt, fill: steel)
  grid(
    columns: (1fr, 70mm),
    align: (left, right),
    typed(gang.name, 100mm),
    [#note Turfbook · page #counter(page).display("1 of 1", both: true)],
  )
}

#let cut-marks(columns, rows) = {
  let (clear, length) = (1.5mm, 5mm)
  let mark = line.with(length: length, stroke: 0.4pt + soot)
  for n in range(columns + 1) {
    for y in (-clear - length, rows * card-height + clear) {
      place(top + left, dx: n * card-width, dy: y, mark(angle: 90deg))
    }
  }
  for n in range(rows + 1) {
    for x in (-clear - length, columns * card-width + clear) {
      place(top + left, dx: x, dy: n * card-height, mark())
    }
  }
}

#set page(width: paper-width, height: paper-height)

#context {
  let columns = columns-by-size(deck)
  let margin = (
    x: (paper-width - across * card-width) / 2,
    y: (paper-height - down * card-height) / 2,
  )
  for faces in deal(deck, columns).chunks(across * down) {
    page(margin: margin, footer: page-footer[Print at actual size ·], footer-descent: 10mm, {
      cut-marks(calc.min(faces.len(), across), calc.ceil(faces.len() / across))
      for (n, face) in faces.enumerate() {
        place(
          top + left,
          dx: calc.rem(n, across) * card-width,
          dy: calc.quo(n, across) * card-height,
          card(face, gang, columns.at(face.size)),
        )
      }
    })
  }
}

#set page(
  margin: (x: (paper-width - roster-width) / 2, top: 14mm, bottom: 18mm),
  footer: page-footer(none),
  footer-descent: 5.5mm,
)
#context roster(deck)

#if sys.inputs.warning != "" {
  block(above: 6mm, width: 100%, inset: 2.5mm, fill: mist, breakable: false, sys.inputs.warning)
}
