"""Army lists as people write them.

text -> tokens -> layout (title, notes, fragments) -> grammar (entries) -> reading
"""
