"""The scoring tables of the dice games."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chalker.games.tables.rows import Rows
from scoreboard.games.dice import yardzee_boxes as boxes
from scoreboard.games.dice.common import FACES
from scoreboard.games.dice.push_your_luck import STRAIGHT, THREE_PAIRS, score_alike
from scoreboard.games.dice.yardzee_boxes import AMERICAN, FIVE_ALIKE, NAMES, PAIR, UPPER_GOAL

if TYPE_CHECKING:
    from scoreboard.rules.options import Values

# The dice that each of Yardzee's lower boxes needs.
_LOWER_BOX_NEEDS = (
    "2 alike",
    "2 each of two faces",
    "3 alike",
    "4 alike",
    "3 of one face, 2 of another",
    "1-2-3-4-5",
    "2-3-4-5-6",
    "5 alike",
    "any dice",
)


def yardzee(options: Values) -> Rows:
    variant = options["variant"]
    rows: Rows = [("box", "takes", "scores")]
    rows.append(("ones to sixes", "any dice", "the dice of that face"))
    if boxes.UPPER_BONUS[variant]:
        bonus = str(boxes.UPPER_BONUS[variant])
        rows.append(("upper bonus", f"{UPPER_GOAL} in ones to sixes", bonus))
    for box in boxes.boxes_of(variant)[PAIR:]:
        takes = _LOWER_BOX_NEEDS[box - PAIR]
        if variant in AMERICAN and box in (boxes.SMALL, boxes.LARGE):
            takes = f"any {4 if box == boxes.SMALL else 5} in sequence"
        adds = "those dice" if box < boxes.HOUSE and variant not in AMERICAN else "all the dice"
        name = variant if box == FIVE_ALIKE else NAMES[box].replace("-", " ")
        rows.append((name, takes, str(boxes.prize(variant, box) or adds)))
    return rows


def push_your_luck(options: Values) -> Rows:
    rows: Rows = [("dice in one roll", *(f"{face}s" for face in FACES))]
    for label, count in (
        ("each single", 1),
        ("three", 3),
        ("four", 4),
        ("five", 5),
        ("six", 6),
    ):
        rows.append((label, *(str(score_alike(face, count)) for face in FACES)))
    for label, points in (("1-2-3-4-5-6", STRAIGHT), ("three pairs", THREE_PAIRS)):
        rows.append((label, str(points)) + ("",) * (len(FACES) - 1))
    return rows


def dice_blackjack_betting(options: Values) -> Rows:
    return [
        ("player", "Dealer", "the player"),
        ("bust", "anything", "loses the bet"),
        ("not bust", "equal or higher, not bust", "loses the bet"),
        ("exactly 21", "lower or bust", "wins 1.5 times the bet"),
        ("below 21", "lower or bust", "wins the bet's amount"),
    ]
