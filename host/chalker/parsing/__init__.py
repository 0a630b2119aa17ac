"""Parse loosely typed input.

These modules rewrite what people and spreadsheets produce into the log's strict notation, which the
rules then parse. Input that could mean two things is refused with a suggestion.
"""
