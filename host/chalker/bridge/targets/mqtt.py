"""`--mqtt`: publish to an MQTT broker, with discovery for Home Assistant."""

import argparse

from chalker.bridge.mqtt.address import BrokerAddress, add_broker_arguments
from chalker.bridge.target import Target
from chalker.errors import ChalkerError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_broker_arguments(parser)
    parser.add_argument(
        "--no-discovery", action="store_true", help="do not announce boards to Home Assistant"
    )


def open_targets(options: argparse.Namespace) -> list[Target]:
    if options.mqtt is None:
        if options.mqtt_ca or options.mqtt_password_file or options.no_discovery:
            raise ChalkerError("a broker's options need a broker: name one with --mqtt")
        return []
    from chalker.bridge.mqtt.publisher import Publisher

    return [Publisher(BrokerAddress(options), not options.no_discovery)]
