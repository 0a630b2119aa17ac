"""The displays that can show a frame: a virtual panel, or a real scoreboard's."""

from chalker.device.board_referees import ReplayReferee, expected_to
from chalker.logs.referee import LocalReferee, Referee
from chalker.show.frames import Frame
from chalker.sim.canvas import PixelCanvas
from scoreboard.features.replay.scenes import replay_scene
from scoreboard.screens.display import Display


def _seek(referee: Referee, last: Frame | None, frame: Frame) -> None:
    """Bring the referee's match from frame `last` to `frame`.

    To go back it replays from the start, because `undo` cannot reverse a log's own undos.
    """
    played = (
        last.moves if last and last.match is frame.match and last.moves <= frame.moves else None
    )
    if played is None:
        referee.start(frame.match.game, frame.match.players)
    for move in frame.match.moves[played : frame.moves]:
        referee.play(move)


class VirtualDisplay(LocalReferee):
    def __init__(self) -> None:
        self.canvas = PixelCanvas()
        self._display = Display(self.canvas)
        self._last: Frame | None = None

    def show(self, frame: Frame, beat: int = 0) -> None:
        _seek(self, self._last, frame)
        self._last = frame
        self._display.show(replay_scene(self._match.game, frame.caption, frame.page, beat), 0)


class BoardDisplay:
    def __init__(self, referee: ReplayReferee) -> None:
        self._referee = referee
        self._last: Frame | None = None

    @expected_to("show the replay")
    def show(self, frame: Frame) -> None:
        """Show the frame. Showing the same one again only keeps the replay from timing out."""
        if frame is self._last:
            self._referee.summary()
            return
        _seek(self._referee, self._last, frame)
        self._last = frame
        self._referee.show(frame.caption, frame.page)
