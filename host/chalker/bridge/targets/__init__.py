"""One module for each kind of target, with `add_arguments` and `open_targets`.

`open_targets` returns the targets that the options ask for. Slow imports wait until then.
"""

KINDS = ("json_lines", "mqtt", "pydarts", "dascr", "webhook")
