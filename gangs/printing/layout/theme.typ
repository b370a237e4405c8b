// Colours, type, and the small marks that cards and the roster share.

#let soot = rgb("#1b1d20")
#let steel = rgb("#525b64")
#let silver = rgb("#c9cfd5")
#let mist = rgb("#eceff1")
#let hazard = rgb("#f5c400")
#let hairline = 0.35pt + silver
#let smallest = 6pt

#let base(body) = {
  set text(
    font: "Roboto Condensed",
    size: 8pt,
    fill: soot,
    lang: "en",
    region: "GB",
    ligatures: false,
    overhang: false,
    number-width: "tabular",
  )
  set par(leading: 0.42em, spacing: 0pt)
  set block(spacing: 0pt)
  body
}

#let display = text.with(font: ("Oswald", "Roboto Condensed"), weight: 600)
#let caption = text.with(size: smallest, weight: "bold", fill: steel)

// Players' text. A word wider than `width` may break anywhere, where Typst would let it overflow.
#let typed(string, width) = {
  let words = string.split(" ")
  // Measuring is slow, and most words are plainly short enough.
  if words.all(word => word.len() <= 4 or word.len() * 6pt <= width and word.len() < 16) {
    return string
  }
  let broken(word) = if measure(word).width > width { word.clusters().join(box()) } else { word }
  context words.map(broken).join(" ")
}

// Names that each stay on one line where they can. Typst drops a lone space between boxes, so the
// comma goes with it.
#let series(parts, width) = {
  parts.map(part => box(typed(part.trim(",", at: end), width))).join(", ")
}

// The first of `sizes` at which a name takes one line, or else the last.
#let fitted(name, width, sizes) = {
  let size = sizes.find(size => measure(display(size: size, name)).width <= width)
  display(size: if size == none { sizes.last() } else { size }, typed(name, width))
}

#let stripes(count, height) = box(width: count * height * 1.2, height: height, {
  let step = height * 0.6
  for n in range(count) {
    place(top + left, dx: n * 2 * step, polygon(
      fill: hazard,
      (0pt, height), (step * 1.1, height), (step * 1.7, 0pt), (step * 0.6, 0pt),
    ))
  }
})

// Changes differ in shape, so that they survive a black-and-white printer.
#let change-mark(mark) = {
  let (w, h) = (1.5mm, 1.2mm)
  if mark == "up" {
    polygon(fill: soot, (0mm, h), (w, h), (w / 2, 0mm))
  } else if mark == "down" {
    polygon(fill: soot, (0mm, 0mm), (w, 0mm), (w / 2, h))
  } else {
    polygon(fill: soot, (0mm, h / 2), (w / 2, 0mm), (w, h / 2), (w / 2, h))
  }
}
