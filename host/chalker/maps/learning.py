"""Learn a dartboard's map by asking the user to press each bed in turn."""

from collections.abc import Callable
from queue import SimpleQueue

from chalker.maps import Contact, ribbons
from chalker.maps.contacts import ContactPoller
from scoreboard import builds
from scoreboard.features.maps.dartboards import read_map
from scoreboard.features.maps.grids import as_setting
from scoreboard.features.maps.learner import Learner, describe
from scoreboard.ui import legend

_SKIP_KEYS = (legend.NEXT, legend.ENTER)


class LearningSession:
    """Runs the firmware's `Learner` on the host. `input_kind` is `builds.SCANNER` or `RIBBONS`."""

    def __init__(self, input_kind: str, say: Callable[[str], None]) -> None:
        self._is_bridge = input_kind == builds.RIBBONS
        scanner_size = (builds.DRIVEN_LINES, builds.DARTBOARD_SENSE_LINES)
        self._size = (builds.RIBBON_LINES, builds.RIBBON_LINES) if self._is_bridge else scanner_size
        self.learner = Learner(*self._size)
        self._keys = builds.key_contacts(input_kind)
        self._say = say
        self._seen: set[Contact] = set()
        self._error = ""

    def run(self, contacts: ContactPoller, typed: SimpleQueue[str]) -> None:
        """Prompt until the map is complete. `typed` has the lines entered at the terminal."""
        last_prompt = likely = ""
        while (wanted := self.learner.wanted()) is not None:
            if self.learner.likely not in ("", likely):
                likely = self.learner.likely
                self._say(f"It looks like {likely}. A few more beds will try each of its lines.")
            prompt = f"press {describe(wanted)}"
            if isinstance(wanted, str):
                prompt += ", or Enter if none" if self._is_bridge else ", or # if none"
            # Send the prompt to the board before printing it, so that the press does not score.
            events = contacts.poll(f"{self._error}: {prompt}" if self._error else prompt)
            if prompt != last_prompt:
                last_prompt = prompt
                done, total = self.learner.progress()
                self._say(f"{done + 1}/{total}  {prompt[0].upper()}{prompt[1:]}")
            for kind, contact, _ in events:
                if kind == "closed":
                    self._seen.add(contact)
                elif kind == "pressed":
                    self._handle(self._keys.get(contact, contact))
            if not typed.empty():
                self._handle(legend.RUB_OUT if typed.get().strip().lower() == "b" else legend.ENTER)
        contacts.poll()

    def settings(self) -> dict[str, str]:
        cells, known = self.learner.cells(), self.learner.recognised
        if self._is_bridge:
            return ribbons.as_settings(cells, self._seen)
        return {"dartboard": known if known and cells == read_map(known) else as_setting(cells)}

    def _handle(self, pressed: str | Contact) -> None:
        """Handle a key or a pressed contact."""
        self._error = ""
        if pressed in legend.BACK:
            self.learner.go_back()
        elif self.learner.wanted() is None:
            return
        elif pressed in _SKIP_KEYS:
            self.learner.skip()
        elif isinstance(pressed, tuple) and pressed[1] < self._size[1]:
            self._error = self._press(pressed)
            if self._error:
                self._say(f"       {self._error}: press again, go back, or pass over it")

    def _press(self, contact: Contact) -> str:
        """Give the contact to the learner. Return why it was refused, or an empty string."""
        if self._is_bridge:
            # Sort the pair, since either line may be reported first until we know which drive.
            contact = (min(contact), max(contact))
            if not ribbons.split([*self.learner.cells(), contact]):
                return f"lines {contact[0]} and {contact[1]} are on the same ribbon"
        return self.learner.press(contact)
