"""Files logs in the archive, and prints whatever needs the user's attention."""

import os
from collections import Counter
from collections.abc import Iterable

from chalker.imports.columns import Named
from chalker.imports.converted import Converted
from chalker.imports.sources import open_matches
from chalker.parsing.dates import DateError, read_date
from chalker.printing import print_notice
from chalker.season import ledger
from chalker.season.filing import Clerk, Filed
from chalker.season.import_checks import ImportChecks
from chalker.season.progress_bar import track
from chalker.season.reading import Logged, Refusal, read_log
from chalker.season.wording import count_of

Log = tuple[str, list[Logged], list[Refusal]]

_OUTCOMES = ("new", "updated", "unchanged", "differing", "set aside")


def read_files(paths: list[str], named: Named, date_order: str | None) -> list[Log]:
    """Read every file now, so that the archive is not locked while waiting for a pipe."""
    return [_read_file(path, open_matches(path, named, date_order)) for path in paths]


def _read_file(path: str, source: Iterable[str] | Converted) -> Log:
    if not isinstance(source, Converted):
        return path, *read_log(source, shows_progress=True)
    matches, strays = read_log(source.lines, shows_progress=True) if source.lines else ([], [])
    for match in matches:
        match.line = source.trace(match.line).line
        match.refusals = [source.trace(*refusal) for refusal in match.refusals]
        match.note = None  # It advises on a log's notation, which this file does not use.
    return path, matches, [*source.faults, *(source.trace(*stray) for stray in strays)]


class Intake:
    """One import and its report. `is_kept` is false for a temporary archive in memory."""

    def __init__(self, clerk: Clerk, is_kept: bool = True) -> None:
        self._clerk = clerk
        self._is_kept = is_kept
        self._outcomes: Counter[str] = Counter()
        self._undated = 0
        self._checks = ImportChecks(clerk.archive, is_kept)
        self.status = 0

    def take_files(self, logs: list[Log]) -> None:
        for path, matches, strays in logs:
            self._report_refusals(path, strays)
            for line, advice in (match.note for match in matches if match.note):
                print_notice(f"{path}:{line}: note: {advice}")
            # A file's name need not be text that SQLite can store.
            source = os.path.abspath(path).encode(errors="replace").decode()
            for filed in self._clerk.file(matches, "standard input" if path == "-" else source):
                self._report(path, filed)
                self._checks.add(path, filed)
        self._report_findings()

    def take_pulled(self, board: str, texts: Iterable[tuple[str, str]]) -> None:
        """File a board's matches, given as (file name, text)."""
        named = [
            (name, match)
            for name, text in track(list(texts), "Reading")
            for match in read_log(text.split("\n"))[0]
        ]
        all_filed = self._clerk.file([match for _, match in named], f"board {board}")
        for (name, _), filed in zip(named, all_filed, strict=True):
            self._report(name, filed)
            # A board gives all its matches at every pull.
            if filed.outcome != "unchanged":
                self._checks.add(name, filed)
        self._report_findings()

    def summary(self) -> str:
        counts = [f"{self._outcomes[each]} {each}" for each in _OUTCOMES if self._outcomes[each]]
        text = ", ".join([f"{count_of(self._outcomes.total(), 'match')} filed", *counts])
        if self._undated:
            text += (
                f"\n{count_of(self._undated, 'match')} had no date and took the day of filing, "
                "marked * in lists; 'chalker logs edit' corrects it"
            )
        return text

    def _report(self, path: str, filed: Filed) -> None:
        match, number, outcome, look_alike = filed
        self._outcomes[outcome] += 1
        self._report_refusals(path, match.refusals)
        place = f"{path}:{match.line}"
        if outcome == "set aside":
            kept = f"kept under number {number} but not counted" if self._is_kept else "left out"
            for earlier in (number, look_alike):
                if earlier and ledger.match_row(self._clerk.archive, earlier)["counted"]:
                    which = f", match {earlier}," * self._is_kept
                    kept = f"not counted, and its earlier copy{which} stands"
            remedy = ", or give --keep-going to skip the refused lines" if match.play else ""
            print_notice(f"{place}: this match is {kept}: put the log right{remedy}")
        elif outcome == "differing" and self._is_kept:
            print_notice(
                f"{place}: this copy differs from match {number}, which stands. "
                f"Both texts are kept: see 'chalker logs show {number}'"
            )
        elif outcome == "differing":
            print_notice(
                f"{place}: left out: an earlier match has this id, and differs from this copy"
            )
        elif look_alike and self._is_kept:
            print_notice(
                f"{place}: filed as new match {number}, though it looks like match {look_alike}. "
                f"If it is a correction, run 'chalker logs edit {look_alike} --void'"
            )
        if outcome == "new":
            self._undated += ledger.match_row(self._clerk.archive, number)["date_assumed"]
        if match.tag("date"):
            self._check_date(path, match, number)

    def _report_findings(self) -> None:
        for text, is_error in self._checks.findings():
            self.status = max(self.status, int(is_error))
            print_notice(text)

    def _check_date(self, path: str, match: Logged, number: int) -> None:
        log = ledger.log_row(self._clerk.archive, number)
        try:
            read_date(match.tag("date"), log["date_order"])
        except DateError as error:
            if not log["date"]:
                remedy = ", or give --dates dmy or --dates mdy" if error.is_ambiguous else ""
                print_notice(f"{path}:{match.date_line}: {error}{remedy}. The tag is not used")

    def _report_refusals(self, path: str, refusals: list[Refusal]) -> None:
        for line, reason in refusals:
            self.status = 1
            print_notice(f"{path}:{line}: {reason}")
