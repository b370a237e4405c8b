// The parts of one card. Each has a fixed width, so that `deal.typ` can measure it.

#import "theme.typ": *

#let card-width = 88mm
#let card-height = 63mm
#let margin = 2.4mm
#let inner = card-width - 2 * margin
#let sizes = (roomy: 7.8pt, snug: 7pt, tight: 6.3pt)
#let most-stats-in-a-row = 14
#let label-width = 11mm
#let gap = 1.2mm

// What every card shares. Typst hashes each call's arguments, so handing every card the whole deck
// would take quadratic time.
#let gang-of(deck) = (name: deck.name, colour: deck.colour, headings: deck.headings)

#let header(face, colour) = {
  let (flash, plate) = (4.6mm, if face.cost == "" { 0mm } else { 15mm })
  let width = card-width - flash - plate - 3mm
  let role = if face.number > 1 { face.type + " · continued" } else { face.type }
  let title = {
    set par(leading: 0.3em)
    block(text(fill: white, fitted(face.name, width, (14pt, 12pt, 10.5pt, 9pt, 8pt))))
    v(1.5mm)
    block(text(size: 7pt, weight: "bold", fill: silver, tracking: 0.15pt, typed(role, width)))
  }
  let height = calc.max(10.6mm, measure(title, width: width).height + 3.4mm)
  block(width: card-width, height: height, fill: soot, {
    place(polygon(fill: colour, (0mm, 0mm), (flash, 0mm), (flash - 2mm, height), (0mm, height)))
    place(horizon, dx: flash + 1.2mm, block(width: width, title))
    if face.cost != "" {
      place(right, polygon(
        fill: hazard,
        (2mm, 0mm), (plate, 0mm), (plate, height), (0mm, height),
      ))
      place(right + horizon, block(width: plate - 1.4mm, align(center, stack(
        spacing: 1.1mm,
        fitted(face.cost, plate - 3mm, (14pt, 10pt, 7pt)),
        caption(fill: soot, "credits"),
      ))))
    }
  })
}

#let statline(stats) = {
  if stats.len() == 0 { return }
  let across = calc.ceil(stats.len() / calc.ceil(stats.len() / most-stats-in-a-row))
  let width = inner / across
  let cell(stat) = {
    let changed = stat.mark not in ("", "save")
    let fill = if changed { hazard } else if stat.mark == "save" { steel }
    let ink = if stat.mark == "save" { white } else { soot }
    grid.cell(fill: fill, inset: (top: 1.1mm, bottom: 1.7mm), {
      block(caption(fill: if fill == none { steel } else { ink }, typed(stat.label, width)))
      v(1.1mm)
      block(text(fill: ink, fitted(stat.value, width - 0.6mm, (10.5pt, 8pt, 6.5pt))))
      if changed { place(bottom + center, dy: 1.5mm, change-mark(stat.mark)) }
    })
  }
  block(width: card-width, fill: mist, inset: (x: margin), grid(
    columns: (width,) * across,
    align: center,
    stroke: (x, y) => if x > 0 { (left: 0.5pt + white) },
    ..stats.map(cell),
  ))
}

#let top-of(face, colour) = {
  header(face, colour)
  if face.number == 1 {
    statline(face.stats)
    if face.flags != "" {
      block(width: card-width, fill: hazard, inset: (x: margin, y: 0.9mm), {
        text(size: 7pt, weight: "bold", typed(face.flags, inner))
      })
    }
  }
}

#let footer(face, gang) = {
  let tallies = if face.number == 1 { face.tallies } else { () }
  let left-side = for tally in tallies {
    caption(tally.label)
    h(1mm)
    box(stroke: 0.4pt + steel, inset: (left: 0.9mm, right: 3.4mm), outset: (y: 0.7mm), {
      text(size: 7.5pt, weight: "bold", tally.value)
    })
    h(2mm)
  }
  if face.of > 1 { left-side += caption(fill: soot)[Card #face.number of #face.of] }
  let width = inner - measure(left-side).width - 9mm
  block(width: card-width, inset: (x: margin, top: 1.3mm, bottom: 2.2mm), grid(
    columns: (1fr, width, 7mm),
    align: (left + horizon, right + horizon, right + horizon),
    left-side, caption(weight: "regular", typed(gang, width)), stripes(3, 1.6mm),
  ))
}

// The widths of the weapon table: the name, each value, and the traits.
#let weapon-columns(deck, size) = {
  let profiles = deck.faces.map(face => face.rows).flatten().filter(row => row.kind == "profile")
  let headings = deck.headings.map(heading => heading.columns).flatten()
  let widest = inner * 0.6 / calc.max(headings.len(), 1)
  let values = headings.enumerate().map(((n, heading)) => {
    let written = profiles.map(row => row.values.at(n).value).dedup()
    let widths = written.map(value => measure(text(size: size, value)).width)
    let needed = calc.max(2.8mm, measure(caption(heading)).width, ..widths) + gap
    calc.min(needed, widest * 1.3)
  })
  let total = values.sum(default: 0mm)
  if total > inner * 0.6 { values = values.map(width => width * (inner * 0.6 / total)) }
  let rest = inner - values.sum(default: 0mm)
  (rest * 0.46, ..values, rest * 0.54)
}

#let weapon-headings(headings, columns) = {
  let names = headings.map(heading => heading.columns).flatten()
  let groups = if headings.any(heading => heading.group != "") {
    let spans = headings.map(it => grid.cell(colspan: it.columns.len(), caption(it.group)))
    (none, ..spans, none)
  }
  let rule = (stroke: (bottom: 0.5pt + soot), outset: (bottom: -0.4pt))
  block(width: inner, inset: (top: 1mm, bottom: 0.9mm), ..rule, grid(
    columns: columns,
    row-gutter: 0.5mm,
    align: center + bottom,
    ..groups,
    grid.cell(align: left, caption("Weapon")),
    ..names.enumerate().map(((n, name)) => caption(typed(name, columns.at(n + 1)))),
    grid.cell(align: left, inset: (left: gap), caption("Traits")),
  ))
}

#let row(row, size, columns) = {
  set text(size: size)
  let indent = if row.under == "" { 0mm } else { 1.6mm }
  let body = if row.kind == "weapon" {
    strong(typed(row.label, inner))
  } else if row.kind == "profile" {
    let name = typed(row.label, columns.first() - indent)
    if row.under == "" { name = strong(name) }
    let value((n, cell)) = {
      let written = typed(cell.value, columns.at(n + 1))
      if cell.mark == "" { written } else {
        highlight(fill: hazard, extent: 0.3mm, underline(offset: 1.2pt, written))
      }
    }
    grid(
      columns: columns,
      align: center,
      grid.cell(align: left, inset: (left: indent), name),
      ..row.values.enumerate().map(value),
      grid.cell(align: left, inset: (left: gap), {
        text(size: calc.max(size - 0.8pt, smallest), series(row.parts, columns.last() - gap))
      }),
    )
  } else {
    grid(
      columns: (label-width, inner - label-width),
      pad(left: indent, caption(size: calc.max(size - 0.8pt, smallest), row.label)),
      typed(row.parts.join(" "), inner - label-width),
    )
  }
  // A weapon's own rows follow it without a rule between.
  let spacing = (size - 3.2pt) * 0.58
  block(
    width: inner,
    inset: (top: if row.under == "" { spacing } else { spacing * 0.3 }, bottom: spacing),
    stroke: if row.under == "" { (top: hairline) },
    body,
  )
}

#let has-weapons(rows) = rows.any(row => row.kind != "text")

#let card(face, gang, columns) = block(width: card-width, height: card-height, {
  top-of(face, rgb(gang.colour))
  pad(x: margin, {
    if has-weapons(face.rows) { weapon-headings(gang.headings, columns) }
    for each in face.rows { row(each, sizes.at(face.size), columns) }
  })
  // What is left is ruled, for a pencil.
  block(height: 1fr, inset: (x: margin), layout(room => {
    let lines = calc.floor(room.height / 4.4mm)
    for n in range(lines + int(lines > 0)) {
      place(dy: n * room.height / lines, line(length: inner, stroke: hairline))
    }
  }))
  footer(face, gang.name)
  place(top + left, rect(width: card-width, height: card-height, stroke: 0.3pt + steel))
})
