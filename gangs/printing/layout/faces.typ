// Deals the cards without drawing them, for the browser's print view.

#import "theme.typ": base
#import "deal.typ": columns-by-size, deal

#let deck = json(bytes(sys.inputs.deck))
#show: base
#context [#metadata(deal(deck, columns-by-size(deck))) <faces>]
