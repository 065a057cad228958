"""The app without a process of its own, which is much quicker to start."""

from contextlib import contextmanager

from starlette.testclient import TestClient

from spookshow.table.store import Store
from spookshow.web.address import Address
from spookshow.web.app import create_app
from tests.serving import HOST_KEY, Calls


class InProcess(Calls):
    def __init__(self, store=None, address=None):
        self.store = store or Store()
        self.app = create_app(self.store, HOST_KEY, address or Address())
        self.rooms = self.app.state.site.rooms
        self.http = TestClient(self.app, base_url="http://localhost")

    def socket(self, path, **options):
        return self.http.websocket_connect(f"ws://localhost{path}", **options)

    @contextmanager
    def live(self, code, token):
        with self.socket(f"/api/tables/{code}/live") as live:
            live.send_json({"token": token})
            yield live.receive_json

    def __enter__(self):
        self.http.__enter__()
        return self

    def __exit__(self, *failure):
        self.http.__exit__(*failure)
        self.store.close()


def refusal(response):
    """The status and code of a refusal, which must also have a sentence."""
    error = response.json()["error"]
    assert error["message"].endswith((".", "?")), error
    return response.status_code, error["code"]
