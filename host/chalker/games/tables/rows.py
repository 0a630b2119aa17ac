"""The type of a reference table."""

# The first row has the headings.
Rows = list[tuple[str, ...]]
