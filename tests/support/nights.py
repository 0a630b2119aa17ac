"""A wall on which a night is run as a host runs it."""

from tests.support.wall import Wall

PEOPLE = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal"]
PEOPLE += ["Ivy", "Jon", "Kim", "Lee", "Max", "Ned", "Oli", "Pam"]
NINE_DARTS = ["visit 180", "visit 0", "visit 180", "visit 0", "visit 141"]


class NightWall(Wall):
    @property
    def night(self):
        return self.ask("night")["night"]

    @property
    def console(self):
        return self.board.app.console

    def begin(self, kind, names, **more):
        names = ", ".join(PEOPLE[:names]) if isinstance(names, int) else names
        assert self.ask("night-do", do="start", id="ab12", kind=kind, names=names, **more) == {}
        return self

    def attempt(self, what, tag=None, **more):
        more.setdefault("step", self.night["step"])
        return self.ask("night-do", tag, do=what, id=self.night["id"], **more)

    def do(self, what, **more):
        assert self.attempt(what, **more) == {}
        return self

    def send(self, *moves):
        for move in moves:
            reply = self.ask("move", move=move, after=self.board.app.scorer.journal.last)
            assert "record" in reply, reply
        return self

    def players(self):
        return [side[1][0] for side in self.match.game.sides]

    def win(self, *legs):
        """Each name takes a leg."""
        return self.send(*[f"award leg {self.players().index(name) + 1}" for name in legs])

    def rows(self, table=0):
        return self.night["tables"][table]["rows"]

    def pick(self, *labels):
        """Walk down each menu to the row, and choose it, with the buttons alone."""
        for label in labels:
            for _ in range(60):
                scene = self.console.modes.top.scene()
                shown = scene.rows[scene.selected][0]
                if label in (shown, shown[2:]):
                    break
                self.keys("NEXT")
            else:
                raise AssertionError(f"no {label!r} in {scene.rows}")
            self.keys("START")
        return self

    def comes_round(self, *texts, seconds=120):
        """Whether a page with all of those is shown in that time."""
        for _ in range(seconds):
            if all(self.shows(text) for text in texts):
                return True
            self.wait(1000)
        return False
