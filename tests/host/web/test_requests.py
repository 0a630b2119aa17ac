from tests.host.web.server import Server

PLAN = {"game": "501", "players": "Ann, Bob", "give_up": False}


def test_a_move_lands_once_and_only_on_the_state_that_was_seen(server):
    board = {"board": server.view()["board"]}
    assert server.post("start", board | PLAN | {"id": "a", "after": 0})[0] == 200
    server.view(1)
    dart = board | {"id": "b", "after": 1, "path": [{"way": "dart", "text": "T20"}]}
    assert server.post("answer", dart) == server.post("answer", dart) == (200, '{"record": 2}')
    status, words = server.post("answer", dart | {"id": "c"})
    assert status == 409 and "moved on" in words
    assert server.view(2)["match"]["sides"][0]["score"] == "441"
    assert "Give up" in server.post("start", board | PLAN | {"id": "d", "after": 2})[1]


def test_strangers_and_bad_requests_are_refused(server):
    asked = {"board": server.view()["board"]}
    assert server.post("form", asked)[0] == 200
    assert server.post("form", asked, Host=f"localhost:{server.port}")[0] == 200
    assert server.post("form", asked, Authorization="Bearer wrong")[0] == 401
    assert server.post("form", asked, Origin="http://other.example")[0] == 403
    assert server.post("form", asked, Host="other.example")[0] == 403
    assert server.post("form", asked, Host="other.example@localhost")[0] == 403
    assert server.post("form", [])[0] == 400
    assert server.post("form", {"board": "x" * 9000})[0] == 413


def test_the_token_is_private_and_lasts_until_it_is_renewed(server, tmp_path_factory):
    assert server.stop() == 0
    with Server("--sim") as again, Server("--sim", "--new-token") as renewed:
        assert server.token == again.token != renewed.token
    files = tmp_path_factory.getbasetemp().rglob("serve-token")
    assert {file.stat().st_mode & 0o777 for file in files} == {0o600}
