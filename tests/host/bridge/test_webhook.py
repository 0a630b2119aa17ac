"""`--webhook`"""

import hmac
import json
import os

import pytest

from chalker.bridge.target import RejectedError, UndeliveredError
from chalker.bridge.targets import webhook
from tests.support.bridge_events import raw
from tests.support.bridges import bridge, eventually
from tests.support.commands import chalker
from tests.support.receivers import receiver


def test_events_are_signed_retried_or_skipped_and_the_url_stays_secret(sim, tmp_path):
    replies, got, proxied = [None, (503, ""), (200, ""), (422, "")], [], []

    def answer(request, body):
        got.append((request.path, request.headers, body))
        return replies.pop(0) if replies else (204, "")

    sim.ok("send", "game x01", "S1", "S2")
    state = tmp_path / "state" / "file"
    with receiver(answer) as url, receiver(lambda *asked: proxied.append(asked)) as proxy:
        (tmp_path / "url").write_text(url.replace("//", "//ann:hunter2@") + "/hunter2?k=hunter2\n")
        given = {"CHALKER_WEBHOOK_SECRET": "hunter2", "http_proxy": proxy, "no_proxy": ""}
        arguments = "--webhook", f"@{tmp_path / 'url'}", "--state", state
        with bridge(sim, *arguments, env=os.environ | given) as running:
            eventually(lambda: len(got) == 5)
            running.says("it answers 422")
    assert [json.loads(body).get("dart") for *_, body in got] == [None, None, None, "S1", "S2"]
    for path, headers, body in got:
        assert (path, headers["Authorization"]) == ("/hunter2?k=hunter2", "Basic YW5uOmh1bnRlcjI=")
        assert headers["Idempotency-Key"] == json.loads(body)["id"]
        assert headers["Chalker-Signature"][7:] == hmac.new(b"hunter2", body, "sha256").hexdigest()
    assert not proxied
    assert "hunter2" not in "".join(running.said)
    assert not any(b"hunter2" in path.read_bytes() for path in state.parent.iterdir())


@pytest.mark.parametrize("status", [301, 302, 307, 401, 403, 404, 429, 500])
def test_an_event_is_retried_when_the_status_may_mean_an_outage(status):
    paths = []
    with (
        receiver(lambda request, _: paths.append(request.path) or (status, "")) as url,
        pytest.raises(UndeliveredError, match=str(status)),
    ):
        webhook.Webhook(url + "/in", None).send(*raw("S1"))
    assert paths == ["/in"]


def test_a_lasting_error_skips_only_one_event(monkeypatch):
    monkeypatch.setattr(webhook, "SKIP_AFTER_SECONDS", 0)
    with receiver(lambda *_: (500, "")) as url:
        target = webhook.Webhook(url, None)
        for outcome in (RejectedError, UndeliveredError, UndeliveredError):
            with pytest.raises(outcome):
                target.send(*raw("S1"))


@pytest.mark.parametrize(
    "url", ["hunter2", "file:///hunter2", "http://127.0.0.1:hunter2", "@hunter2"]
)
def test_a_bad_url_is_refused_without_quoting_it(url):
    done = chalker("bridge", "--webhook", url)
    assert (done.returncode, "--webhook" in done.stderr, "hunter2" in done.stderr) == (
        2,
        True,
        False,
    )
