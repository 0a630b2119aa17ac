"""Publish the league tables of teams and players whenever the archive changes."""

import asyncio
import logging
from pathlib import Path
from typing import Any

from chalker.errors import ChalkerError
from chalker.season import nights, opening, tables
from chalker.season.selection import Selection
from chalker.season.standings import standings
from chalker.web.hub import Hub

_POLL_SECONDS = 2
_MAX_PLAYERS = 12


async def follow_league(archive: Path, hub: Hub) -> None:
    published_at = None
    while True:
        try:
            modified_at = archive.stat().st_mtime_ns if archive.exists() else 0
            if modified_at != published_at:
                published_at = modified_at
                hub.publish(
                    "league", "", await asyncio.to_thread(_tables, archive) if modified_at else []
                )
        except (ChalkerError, OSError) as error:
            logging.getLogger("chalker").warning("no league table: %s", error)
        await asyncio.sleep(_POLL_SECONDS)


def _tables(path: Path) -> list[dict[str, Any]]:
    """Return the tables in the same format as a night's tables."""
    with opening.for_reading(path) as archive:
        everyone = list(standings(archive, Selection()).values())
        teams = tables.teams(nights.teams(nights.nights(archive, Selection())))
    people = tables.league(everyone, [row for row in everyone if not row["guest"]])
    return [
        {"title": table.title, "columns": table.headings, "rows": table.rows}
        for table in (teams, people._replace(rows=people.rows[:_MAX_PLAYERS]))
        if table.rows
    ]
