"""Lead somebody round the dartboard, taking presses from the board and words from the terminal."""

from collections.abc import Callable
from queue import SimpleQueue

from chalker.maps.contacts import Contacts
from chalker.maps.learner import Learner, describe
from scoreboard import builds
from scoreboard.controls import legend

_KEYS = builds.key_contacts()
_PASS_KEYS = (legend.NEXT, legend.ENTER)


def walk(contacts: Contacts, typed: SimpleQueue[str], say: Callable[[str], None]) -> Learner:
    learner = Learner()
    asked = fault = ""
    while (wanted := learner.wanted()) is not None:
        prompt = f"press {describe(wanted)}"
        if isinstance(wanted, str):
            prompt += ", or # if none"
        # The board is told first, so that a press made on reading this does not score.
        touches = contacts.poll(f"{fault}: {prompt}" if fault else prompt)
        if prompt != asked:
            asked = prompt
            done, total = learner.progress()
            say(f"{done + 1}/{total}  {prompt[0].upper()}{prompt[1:]}")
        acts = [
            _KEYS.get(touch.contact, touch.contact) for touch in touches if touch.what == "pressed"
        ]
        if not typed.empty():
            acts.append(legend.RUB_OUT if typed.get().strip().lower() == "b" else legend.ENTER)
        for act in acts:
            fault = ""
            if act in legend.BACK:
                learner.go_back()
            elif learner.wanted() is None:
                break
            elif act in _PASS_KEYS:
                learner.pass_over()
            elif isinstance(act, tuple) and act[1] < builds.DARTBOARD_SENSE_LINES:
                fault = learner.press(act)
                if fault:
                    say(f"       {fault}: press again, go back, or pass over it")
    contacts.poll()
    return learner
