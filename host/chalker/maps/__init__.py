"""Dartboard maps, which say which contact is which bed: import, learn and monitor them."""

# A driven line and a sense line. In a map file these are a row and a column.
Contact = tuple[int, int]
# A map: the dart, or the name of the button, at each contact.
Cells = dict[Contact, int | str]
