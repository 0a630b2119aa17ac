"""The games and options that are played through at the wall."""

from scoreboard.rules import catalogue

PLACES = {
    name: (family, place)
    for family, (_, _, names) in enumerate(catalogue.families(), 1)
    for place, name in enumerate(names, 1)
}
