// The rules sheet, in two columns.

#import "theme.typ": *
#import "roster.typ": banner, roster-width

#let shortest-column = 195mm

#let glossary(deck) = {
  let gutter = 7mm
  let width = (roster-width - gutter) / 2
  let blocks = deck.rules.enumerate().map(((n, rule)) => {
    if n == 0 or deck.rules.at(n - 1).topic != rule.topic {
      block(
        width: 100%,
        sticky: true,
        above: 5mm,
        inset: (bottom: 1.8mm),
        stroke: (bottom: 0.8pt + soot),
        display(size: 11pt, rule.topic),
      )
    }
    block(
      width: 100%,
      breakable: rule.text.len() > 1000,
      inset: (y: 1.7mm),
      stroke: (bottom: hairline),
      text(size: 8.5pt, {
        set par(leading: 0.5em)
        strong(typed(rule.name, width))
        h(1.8mm, weak: true)
        typed(rule.text, width)
      }),
    )
  })
  // Typst fills one column before it starts the next, so a short sheet is broken at its middle.
  let heights = blocks.map(each => measure(each, width: width).height)
  let (count, above, half) = (0, 0mm, heights.sum() / 2)
  while above < half {
    above += heights.at(count)
    count += 1
  }
  if above < shortest-column and count < blocks.len() { blocks.insert(count, colbreak()) }
  banner(deck, deck.name, "As " + deck.ruleset + " words them", "Rules", roster-width, slim: true)
  v(5mm)
  columns(2, gutter: gutter, blocks.join())
}
