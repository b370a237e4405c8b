"""A sheet as cards and a roster, on paper. Nothing here needs Django.

`deck` gives the words, `batches` bounds the work, and `pdf` has Typst set them by `layout/`.
`layout/deal.typ` decides what goes on which card, for the browser's print view too.
"""
