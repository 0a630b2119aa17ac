"""Lead somebody round the dartboard, taking presses from the board and words from the terminal."""

from collections.abc import Callable
from queue import SimpleQueue

from chalker.maps import Contact, ribbons
from chalker.maps.contacts import Contacts
from scoreboard import builds
from scoreboard.features.maps.dartboards import read_map
from scoreboard.features.maps.grids import as_setting
from scoreboard.features.maps.learner import Learner, describe
from scoreboard.ui import legend

_PASS_KEYS = (legend.NEXT, legend.ENTER)


class Walk:
    def __init__(self, source: str, say: Callable[[str], None]) -> None:
        self._is_bridge = source == builds.RIBBONS
        wall = (builds.DRIVEN_LINES, builds.DARTBOARD_SENSE_LINES)
        self._size = (builds.RIBBON_LINES, builds.RIBBON_LINES) if self._is_bridge else wall
        self.learner = Learner(*self._size)
        self._keys = builds.key_contacts(source)
        self._say = say
        self._seen: set[Contact] = set()
        self._fault = ""

    def lead(self, contacts: Contacts, typed: SimpleQueue[str]) -> None:
        asked = likely = ""
        while (wanted := self.learner.wanted()) is not None:
            if self.learner.likely not in ("", likely):
                likely = self.learner.likely
                self._say(f"It looks like {likely}. A few more beds will try each of its lines.")
            prompt = f"press {describe(wanted)}"
            if isinstance(wanted, str):
                prompt += ", or Enter if none" if self._is_bridge else ", or # if none"
            # The board is told first, so that a press made on reading this does not score.
            touches = contacts.poll(f"{self._fault}: {prompt}" if self._fault else prompt)
            if prompt != asked:
                asked = prompt
                done, total = self.learner.progress()
                self._say(f"{done + 1}/{total}  {prompt[0].upper()}{prompt[1:]}")
            for what, contact, _ in touches:
                if what == "closed":
                    self._seen.add(contact)
                elif what == "pressed":
                    self._take(self._keys.get(contact, contact))
            if not typed.empty():
                self._take(legend.RUB_OUT if typed.get().strip().lower() == "b" else legend.ENTER)
        contacts.poll()

    def settings(self) -> dict[str, str]:
        cells, known = self.learner.cells(), self.learner.recognised
        if self._is_bridge:
            return ribbons.as_settings(cells, self._seen)
        return {"dartboard": known if known and cells == read_map(known) else as_setting(cells)}

    def _take(self, act: str | Contact) -> None:
        self._fault = ""
        if act in legend.BACK:
            self.learner.go_back()
        elif self.learner.wanted() is None:
            return
        elif act in _PASS_KEYS:
            self.learner.pass_over()
        elif isinstance(act, tuple) and act[1] < self._size[1]:
            self._fault = self._press(act)
            if self._fault:
                self._say(f"       {self._fault}: press again, go back, or pass over it")

    def _press(self, contact: Contact) -> str:
        if self._is_bridge:
            # Until it is known which lines drive, either end may be the one that is reported.
            contact = (min(contact), max(contact))
            if not ribbons.split([*self.learner.cells(), contact]):
                return f"lines {contact[0]} and {contact[1]} are on the same ribbon"
        return self.learner.press(contact)
