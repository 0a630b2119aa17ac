"""Enters whatever is given to `chalker league result`, knowing each kind by its form."""

import os
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import date
from functools import partial
from pathlib import Path

from chalker.errors import ChalkerError
from chalker.league.codes import is_right_code, looks_like_code, read_code
from chalker.league.entering import ResultEntry
from chalker.league.model import ResultError
from chalker.league.notation import ResultLine, find_name, is_result_line, read_result_line
from chalker.league.photographs import is_photograph, read_photograph
from scoreboard.rules.refusal import RefusalError

PULLED = "pulled"
_FILE_NAME = re.compile(r"(?i).*\.(csv|tsv|txt|xlsx|md|jpe?g|png|heic|webp)")


@dataclass
class Sources:
    """Enters each result that it can, and keeps what there is to tell.

    `day` is --date, `columns` is --column, and `date_order` is --dates.
    """

    entry: ResultEntry
    day: date | None = None
    columns: dict[str, str] = field(default_factory=dict)
    date_order: str | None = None
    done: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    refusals: list[str] = field(default_factory=list)

    def take(self, arguments: list[str]) -> None:
        if not "".join(arguments).strip("; \r\n"):
            self.refusals.append("give a result, like 'Crown 7-5 Swan'")
        for what in self._group(arguments):
            if is_photograph(Path(what)):
                self._take_photograph(Path(what))
            elif self._is_file(what):
                self._take_table(what)
            elif what.lower() == PULLED:
                self._take_pulled()
            else:
                self._try(partial(self._enter_text, what))

    @property
    def _teams(self) -> list[str]:
        return [team.name for team in self.entry.league.teams]

    def _is_file(self, what: str) -> bool:
        is_named_so = what == "-" or _FILE_NAME.fullmatch(what) or os.path.isfile(what)
        return bool(is_named_so) and what not in self._teams

    def _group(self, arguments: list[str]) -> Iterator[str]:
        """Join the words of a result that was typed without quotes."""
        words: list[str] = []
        for argument in arguments:
            is_file = self._is_file(argument) and not (argument == "-" and words)
            if is_file or is_right_code(self.entry.league, argument):
                whole = [argument]
            else:
                whole = [part.strip() for part in re.split(r"[\r\n;]", argument) if part.strip()]
                if len(whole) == 1 and not (is_result_line(argument) or argument == PULLED):
                    words += whole
                    continue
            if words:
                yield " ".join(words)
            words = []
            yield from whole
        if words:
            yield " ".join(words)

    def _try(self, enter: Callable[[], str], where: str = "") -> None:
        try:
            self.done.append(enter())
        except (RefusalError, ResultError) as refusal:
            self.refusals.append(f"{where}{refusal}")

    def _enter_text(self, text: str) -> str:
        try:
            line = read_result_line(text, self._teams)
        except RefusalError:
            if looks_like_code(text) or is_right_code(self.entry.league, text):
                return self._enter_code(text)
            raise
        return self.entry.enter_line(line, self.day)

    def _enter_code(self, text: str) -> str:
        coded = read_code(self.entry.league, text)
        done = self.entry.enter(coded.fixture, coded.result, self.day)
        return done if coded.has_players else f"{done} (the code has legs only)"

    def _take_photograph(self, path: Path) -> None:
        try:
            for code in read_photograph(path):
                self._try(partial(self._enter_code, code), f"{path}: ")
        except ResultError as refusal:
            self.refusals.append(str(refusal))

    def _take_pulled(self) -> None:
        league, pulled = self.entry.league, self.entry.pulled
        fixtures = [each for each in league.fixtures if self.day in (None, each.date)]
        found = [each for each in fixtures if each.number in pulled]
        if not found:
            when = f" on {self.day}" if self.day else ""
            self.refusals.append(f"the archive has no pulled matches of a fixture{when}")
        for fixture in found:
            if not league.is_struck_out(fixture):
                self._try(partial(self.entry.enter_pulled, fixture.number, self.day))

    def _take_table(self, path: str) -> None:
        from chalker.imports.results import read_results

        try:
            sheet = read_results(path, self.columns, self.date_order)
        except ChalkerError as error:
            self.refusals.append(str(error))
            return
        self.warnings += [f"{path}:{line}: {reason}" for line, reason in sheet.notes]
        self.refusals += [f"{path}:{line}: {reason}" for line, reason in sheet.faults]
        for each in sheet.results:
            line, prefix = each.row.location()
            enter = partial(self._enter_row, each.names, each.scores, each.day)
            self._try(enter, f"{path}:{line}: {prefix}")
        if not (sheet.results or sheet.faults):
            self.refusals.append(f"{path} has no results in it")

    def _enter_row(
        self, names: tuple[str, str], score: tuple[float, float], day: date | None
    ) -> str:
        home, away = (find_name(name, self._teams, "team") for name in names)
        return self.entry.enter_line(ResultLine(home, away, score), day or self.day)
