"""Follow scoreboards, and pass their events on to other software.

`watcher` keeps a `Session` open on each board. The session fetches the board's records, and a
`Mirror` replays them to make events. `service` stores those in the `Spool`, from which one
`Delivery` thread for each `Target` sends them on.
"""
