"""MQTT: publishing boards for `chalker bridge`, and subscribing to them for `chalker serve`."""
