"""What a release once saved opens whole in every later one. Never remake a released fixture."""

import gzip
import json
from pathlib import Path

import pytest

from spookshow.table.folder import DATABASE, DataFolder
from spookshow.table.maintenance.migrations import FORMAT
from tests.serving import HOST_KEY, bearer
from tests.table.saved_campaign import at_the_table, on_the_shelf
from tests.table.saved_games import all_there_is
from tests.web.in_process import InProcess

FIXTURES = Path(__file__).parents[1] / "fixtures"
every_format = pytest.mark.parametrize("saved_in", range(1, FORMAT + 1))
since_campaigns = pytest.mark.parametrize("saved_in", range(2, FORMAT + 1))


def fixture(saved_in, name):
    return gzip.decompress((FIXTURES / f"format-{saved_in}" / f"{name}.gz").read_bytes())


def assert_holds(now, then, place=""):
    """Everything saved then is there now. Fields may have been added since."""
    if isinstance(then, dict):
        for key in then:
            assert key in now, f"{place}/{key} is lost"
            assert_holds(now[key], then[key], f"{place}/{key}")
    elif isinstance(then, list):
        assert len(now) == len(then), place
        for index, pair in enumerate(zip(now, then, strict=True)):
            assert_holds(*pair, f"{place}/{index}")
    else:
        assert now == then, place


@every_format
def test_an_old_database_opens_whole_with_its_tokens_and_answers(saved_in, tmp_path):
    (tmp_path / DATABASE).write_bytes(fixture(saved_in, DATABASE))
    with InProcess(DataFolder(tmp_path).open()) as api:
        for then in json.loads(fixture(saved_in, "expected.json")).values():
            code, gm = then["code"], then["tokens"]["gm"]
            for seat, token in then["tokens"].items():
                assert api.view(code, token)["seat"] == seat
            again = {"Idempotency-Key": "once"}
            assert "total" in api.call("POST", f"/api/tables/{code}/commands", gm, {}, again).json()
            assert_holds(all_there_is(api.rooms.find(code).table), then["seen"])
            api.send(code, gm, {"do": "add_ready_made"})


@every_format
def test_an_old_export_imports_whole(saved_in):
    with InProcess() as api:
        for game, then in json.loads(fixture(saved_in, "expected.json")).items():
            file = fixture(saved_in, f"{game}.json")
            made = api.http.post(
                "/api/tables/import", content=file, headers=bearer(HOST_KEY)
            ).json()
            assert_holds(all_there_is(api.rooms.find(made["code"]).table), then["seen"])


@since_campaigns
def test_an_old_shelf_opens_whole_with_its_tables_pictures_and_notes(saved_in, tmp_path):
    (tmp_path / DATABASE).write_bytes(fixture(saved_in, "campaign.db"))
    then = json.loads(fixture(saved_in, "campaign-expected.json"))
    with InProcess(DataFolder(tmp_path).open()) as api:
        assert on_the_shelf(api, then["picture"]) == then["shelf"]
        for table in then["tables"]:
            assert_holds(at_the_table(api, table["code"], table["tokens"]), table["seen"])


@since_campaigns
def test_an_old_export_imports_with_its_pictures_and_notes(saved_in):
    then = json.loads(fixture(saved_in, "campaign-expected.json"))["tables"][0]["seen"]
    with InProcess() as api:
        file = fixture(saved_in, "campaign.json")
        made = api.http.post("/api/tables/import", content=file, headers=bearer(HOST_KEY)).json()
        now = at_the_table(api, made["code"], {"GM": made["token"]})
    assert_holds(now, {key: then[key] for key in ("name", "GM", "journal")})
