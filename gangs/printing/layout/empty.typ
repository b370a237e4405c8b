// An empty page, which `pdf.py` compiles to age Typst's cache.
