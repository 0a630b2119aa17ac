"""A real Mosquitto on loopback, which `make test` installs, and a client that listens to it."""

import getpass
import json
import os
import socket
import subprocess
import threading

import pytest
from paho.mqtt.client import CallbackAPIVersion, Client

from tests.support.bridges import DEFAULT_TIMEOUT, eventually
from tests.support.commands import ROOT

PREFIX = ROOT / ".tools/mosquitto"


class Mosquitto:
    """A broker to use as a context manager. Killing it loses all retained messages."""

    def __init__(self, folder, *settings, tls=False, login=None):
        if not PREFIX.exists() and not os.environ.get("CI"):
            pytest.skip("Mosquitto is not installed: `make test` fetches it")
        with socket.create_server(("127.0.0.1", 0)) as spare:
            self.port = spare.getsockname()[1]
        self.login, self.ca = login, folder / "ca.pem" if tls else None
        user = f"{login[0]}@" if login else ""
        self.url = f"mqtt{'s' * tls}://{user}127.0.0.1:{self.port}"
        self._config, self._log = folder / "mosquitto.conf", folder / "mosquitto.log"
        self._subscribers = []
        lines = [f"user {getpass.getuser()}", f"listener {self.port} 127.0.0.1", *settings]
        lines.append(f"allow_anonymous {'false' if login else 'true'}")
        if login:
            tool = PREFIX / "bin/mosquitto_passwd"
            subprocess.run([tool, "-b", "-c", folder / "logins", *login], check=True)
            lines.append(f"password_file {folder / 'logins'}")
        if tls:
            import trustme

            authority, own = trustme.CA(), folder / "broker.pem"
            authority.cert_pem.write_to_path(self.ca)
            authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(own)
            lines += [f"certfile {own}", f"keyfile {own}"]
        self._config.write_text("\n".join(lines) + "\n")

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        for subscriber in self._subscribers:
            subscriber.close()
        self.kill()

    def start(self):
        with self._log.open("w") as log:
            command = [PREFIX / "sbin/mosquitto", "-c", self._config]
            self.process = subprocess.Popen(command, stdout=log, stderr=log)
        eventually(lambda: " running" in self._log.read_text() or self.process.poll() is not None)
        assert self.process.poll() is None, self._log.read_text()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def subscribe(self, topic="#", on_message=None):
        """Return a client that is already subscribed. It does not reconnect after a restart."""
        self._subscribers.append(Subscriber(self, topic, on_message))
        return self._subscribers[-1]


class Subscriber:
    def __init__(self, broker, topic, on_message):
        self.messages = []
        on_message = on_message or self.messages.append
        is_subscribed = threading.Event()
        client = self._client = Client(CallbackAPIVersion.VERSION2, reconnect_on_failure=False)
        client.on_message = lambda _client, _data, message: on_message(message)
        client.on_subscribe = lambda *_: is_subscribed.set()
        if broker.login:
            client.username_pw_set(*broker.login)
        if broker.ca:
            client.tls_set(str(broker.ca))
        client.connect("127.0.0.1", broker.port)
        client.socket().setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        client.subscribe(topic, qos=1)
        client.loop_start()
        assert is_subscribed.wait(DEFAULT_TIMEOUT)

    def close(self):
        self._client.disconnect()
        self._client.loop_stop()

    def publish(self, topic, payload, retain=False):
        self._client.publish(topic, payload, qos=1, retain=retain).wait_for_publish(DEFAULT_TIMEOUT)

    def latest(self):
        return {message.topic: message.payload.decode() for message in list(self.messages)}

    def objects(self, ending):
        found = [each for each in list(self.messages) if each.topic.endswith(ending)]
        return [json.loads(each.payload) for each in found]
