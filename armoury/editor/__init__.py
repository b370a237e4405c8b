"""House rules: a user's own rulesets, edited through forms.

To make a field of the schema editable, add an `Ask` in `sections/`. If the field refers to an
entry, add a `Reference` in `references` too.
"""
