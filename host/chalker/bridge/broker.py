"""Receive boards' views from an MQTT broker that bridges publish to."""

import argparse
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from chalker.bridge.mqtt.address import BrokerAddress, add_broker_arguments

__all__ = ["add_broker_arguments", "subscribe_to_views"]


@contextmanager
def subscribe_to_views(
    options: argparse.Namespace, on_view: Callable[[str, dict[str, Any]], None]
) -> Iterator[None]:
    """Stay subscribed for the length of the block.

    `on_view(board, view)` is called from another thread whenever a board's view changes, which
    includes its going online or offline.
    """
    from chalker.bridge.mqtt.subscriber import Subscriber

    client = Subscriber(BrokerAddress(options), on_view).client
    client.start()
    try:
        yield
    finally:
        client.stop()
