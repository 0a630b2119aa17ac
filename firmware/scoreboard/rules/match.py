"""A match is its list of moves. Undo, fix and resuming are written here, once, for all games."""

from scoreboard.rules.catalogue import read_game
from scoreboard.rules.moves import apply
from scoreboard.rules.notation import UNDO
from scoreboard.rules.refusal import RefusalError
from scoreboard.rules.sides import format_side, read_sides

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

    from scoreboard.rules.fixes import Chalked
    from scoreboard.rules.game import Game
    from scoreboard.rules.history import Recall
    from scoreboard.rules.notation import Move

    # Told of each move or fix that stands: the moves not yet played, and the latest fix's count.
    Note = Callable[[list[Move], int], None]
    # (moves played, the state then or None at the very start, moves that stood unplayed after it,
    # how many stood at the latest fix, what has been accepted since, whom to tell)
    Start = tuple[int, Game | None, list[Move], int, Recall, Note | None]
    # Gives them for moments at which at most so many moves stood, or with None for any.
    Starts = Callable[[int | None], Iterable[Start]]

FIX_REACH = 250
# A board holds at least this many moves: whatever a fix can reach, even after 32 undos.
_WINDOW = FIX_REACH + 32
_FIXES_HELD = 32
# Snapshots stand this many moves apart: the latest few close together, older ones far apart.
_NEAR, _NEAR_COUNT, _FAR = 16, 3, 128


class Match:
    """`game` is the state after the moves that stand. Undo and fix put another in its place.

    Without `recall`, every move stays in memory and snapshots are taken only once they are
    needed. With it, a fixed window stays, and anything older is recalled: from one of `starts`
    if any serves, or else from the first move. `has_gone_back` says that the latest move was undo.
    """

    game: "Game"

    def __init__(
        self,
        game: str,
        players: str,
        recall: "Recall | None" = None,
        house: dict[str, str] | None = None,
        starts: "Starts | None" = None,
    ) -> None:
        """`game` and `players` are what follows those words in a log."""
        self.rules, self.options = read_game(game, house)
        self.first_sides = read_sides(players)
        self.tags: dict[str, str] = {}
        self._recall = recall
        self._starts = starts
        self.has_gone_back = False
        # (moves played, state), from `prepare_undo`.
        self._earlier: tuple[int, Game | None] = 0, None
        self._start_again()

    def play(self, move: "Move") -> None:
        if isinstance(move, int) or move[0] not in ("undo", "fix"):
            apply(self.game, move)
            self._add(move)
        else:
            # Moves are played again from here, not from deeper calls: a Pico's stack is small.
            if move[0] == "undo":
                changed = self._undo()
            else:
                from scoreboard.rules.fixes import check_fix

                changed = self._index_to_fix(move[1])
                place = changed - self._base
                check_fix(self._state_at(changed), move[2], self._moves[place:])
                self._remember_fix(self.count(), changed, self._moves[place])
                self._moves[place] = move[2]
            self.game = self._forget_after(changed) or self._state_at(self.count())
            if self._recall:
                self._keep_window()
        self.has_gone_back = move == UNDO

    def resume(self, reach: int | None = None) -> None:
        """Rebuild the match, with every move from the one with index `reach` on in memory."""
        from scoreboard.rules.history import not_taken_back

        assert self._recall
        # Moves wait unplayed while a fix could still reach them, so each is played only once.
        for start in self._starts(reach) if self._starts else ():
            base, game, waiting, fixed_at, recall, note = start
            if moves := not_taken_back(recall, not game, len(waiting)):
                break
        else:
            base, game, waiting, fixed_at, note = 0, None, [], -1, None
            moves = not_taken_back(self._recall, True)
        assert moves
        self._start_again(base, game)
        self._fixes_lost_at = fixed_at = max(fixed_at, base) if game else -1
        for move in moves:
            if isinstance(move, int) or move[0] != "fix":
                waiting.append(move)
            elif 1 <= move[1] <= min(len(waiting), FIX_REACH):
                fixed_at = self.count() + len(waiting)
                self._remember_fix(fixed_at, fixed_at - move[1], waiting[-move[1]])
                waiting[-move[1]] = move[2]
            else:
                raise RefusalError("a fix has no move to replace")
            if len(waiting) > FIX_REACH:
                apply(self.game, waiting[0])
                self._add(waiting.pop(0))
            if note:
                note(waiting, fixed_at)
        for move in waiting:
            apply(self.game, move)
            self._add(move)

    def prepare_undo(self) -> None:
        """Work out the state before the latest move now, so that undo need not."""
        index = self.count() - 1
        played, game = self._earlier
        if game and played == index - 1 >= self._base:
            apply(game, self._moves[played - self._base])
            self._earlier = index, game
        elif index >= self._base and not (game and played == index):
            self._earlier = index, self._state_at(index)

    def count(self) -> int:
        """How many moves stand."""
        return self._base + len(self._moves)

    def standing(self) -> "list[Move]":
        """The moves that stand. With `recall`, only those of the window."""
        return self._moves

    def before(self, back: int) -> "Game":
        """A copy of the state before the `back`th latest move that stands."""
        return self._state_at(self._reach(self.count() - back))

    def leg_so_far(self) -> "Iterable[Chalked]":
        """The moves that a fix can reach in the leg of the latest move, oldest first.

        The state that comes with each is reused.
        """
        from scoreboard.rules.fixes import in_leg

        if not self.count():
            return ()
        leg = self.before(1).leg
        first = max(0, self.count() - FIX_REACH)
        for index, snapshot in self._snapshots:
            if snapshot.leg < leg:
                first = max(first, index)
        return in_leg(leg, self._state_at(self._reach(first)), self._moves[first - self._base :])

    def step(self) -> "dict[str, Any]":
        """The state, with the keys of `replay --steps`."""
        game = self.game
        state: dict[str, Any] = {"scores": list(game.scores)}
        if game.legs is not None:
            state["legs"] = list(game.legs)
        state["turn"] = game.due()
        state["finished"] = game.winners is not None
        state["winners"] = [format_side(game.sides[seat]) for seat in game.winners or ()]
        if game.retired:
            state["retired"] = [format_side(game.sides[seat]) for seat in sorted(game.retired)]
        return state

    def summary(self) -> "dict[str, Any]":
        """The state, with the keys of `replay --json`."""
        players = [format_side(side) for side in self.game.sides]
        summary = {"game": self.rules.NAME, "players": players, "tags": dict(self.tags)}
        summary.update(self.step())
        return summary

    def sheet(self) -> "dict[str, Any]":
        """The score card as its players know it, and what the scores count."""
        return {"counts": self.game.COUNTS, "rows": self.game.sheet()}

    def _start_again(self, base: int = 0, game: "Game | None" = None) -> None:
        self.game = game or self.rules(self.options, self.first_sides)
        # `_moves` holds the moves that stand from number `_base` on.
        self._base = base
        self._moves: list[Move] = []
        # (moves played, state), in order. There is always one at `_base`, or else `_base` is 0.
        self._snapshots: list[tuple[int, Game]] = [(base, game.copy())] if game else []
        self._earlier = 0, None
        # (moves standing when it was made, which it replaced, the move that was there)
        self._fixes: list[tuple[int, int, Move]] = []
        # With this many moves standing or fewer, the latest act may be a fix no longer held.
        self._fixes_lost_at = -1

    def _add(self, move: "Move") -> None:
        """The move has just been applied."""
        if self._recall and not isinstance(move, int) and move in self._moves:
            move = self._moves[self._moves.index(move)]  # A board holds equal moves once.
        self._moves.append(move)
        if self._recall:
            self._keep_window()

    def _undo(self) -> int:
        """Gives the index of the move that it changed."""
        count = self.count()
        if not self._fix_is_latest() and count <= self._fixes_lost_at:
            self.resume(count - 1)
        if self._fix_is_latest():
            index = self._reach(self._fixes[-1][1])
            self._moves[index - self._base] = self._fixes.pop()[2]
        elif count:
            index = self._reach(count - 1)
            self._moves.pop()
        else:
            raise RefusalError("nothing to undo")
        return index

    def _fix_is_latest(self) -> bool:
        return bool(self._fixes) and self._fixes[-1][0] == self.count()

    def _index_to_fix(self, back: int) -> int:
        count = self.count()
        reach = min(count, FIX_REACH)
        if not 1 <= back <= reach:
            raise RefusalError(
                "a fix goes 1 to %d moves back" % reach if reach else "nothing to fix"
            )
        return self._reach(count - back)

    def _remember_fix(self, count: int, index: int, replaced: "Move") -> None:
        self._fixes.append((count, index, replaced))
        if self._recall and len(self._fixes) > _FIXES_HELD:
            self._fixes_lost_at = self._fixes.pop(0)[0]

    def _reach(self, index: int) -> int:
        """Make sure that the move with that index is in memory."""
        if index < self._base:
            # Whoever holds the state goes on holding the one in play.
            game = self.game
            self.resume(index)
            self.game = game
        return index

    def _state_at(self, index: int) -> "Game":
        """A fresh copy of the state after `index` moves, leaving snapshots along the way."""
        if self._earlier[1] and self._earlier[0] == index:
            return self._earlier[1].copy()
        snapshots = self._snapshots
        place = len(snapshots)
        while place and snapshots[place - 1][0] > index:
            place -= 1
        if place:
            played, game = snapshots[place - 1][0], snapshots[place - 1][1].copy()
        else:
            played, game = 0, self.rules(self.options, self.first_sides)
        for move in self._moves[played - self._base : index - self._base]:
            apply(game, move)
            played += 1
            if not (played - self._base) % _FAR or index - played < _NEAR * _NEAR_COUNT:
                self._snapshot(played, game)
        return game

    def _forget_after(self, changed: int) -> "Game | None":
        """Drop the states that the change spoils. Gives the new state, if it was made ready."""
        while self._snapshots and self._snapshots[-1][0] > changed:
            self._snapshots.pop()
        (played, game), self._earlier = self._earlier, (0, None)
        return game if played == changed == self.count() else None

    def _snapshot(self, played: int, game: "Game") -> None:
        snapshots, base = self._snapshots, self._base
        if (played - base) % _NEAR or (snapshots and snapshots[-1][0] >= played):
            return
        twin = game.copy()
        # Snapshots never change, so one can share the lists that are as they were in the last.
        for name, value in snapshots[-1][1].__dict__.items() if snapshots else ():
            if type(value) is list and value == getattr(twin, name):
                setattr(twin, name, value)
        snapshots.append((played, twin))
        if len(snapshots) > _NEAR_COUNT and (snapshots[-_NEAR_COUNT - 1][0] - base) % _FAR:
            del snapshots[-_NEAR_COUNT - 1]

    def _keep_window(self) -> None:
        self._snapshot(self.count(), self.game)
        if len(self._moves) >= _WINDOW + _FAR:
            self._base += _FAR
            del self._moves[:_FAR]
            self._snapshots = [pair for pair in self._snapshots if pair[0] >= self._base]
