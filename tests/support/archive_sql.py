"""Runs SQL on an archive's file."""

import sqlite3
from contextlib import closing


def run_sql(path, script):
    path.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)
