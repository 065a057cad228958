"""What a screen shows of a refusal or a sheet needs no decoding."""

from spookshow import Table
from spookshow.engine.seat import GM
from tests.serving import bearer


def test_a_fault_in_an_upload_is_given_by_its_line(api):
    code, gm = api.table("pumpkin")
    pack = "format: 1\ntype: pack\ngame: pumpkin\nitems:\n  - {name: mop, sise: small}\n"
    refused = api.http.post(f"/api/tables/{code}/upload", content=pack, headers=bearer(gm))
    assert refused.json()["error"]["message"].startswith('Line 5: There is no field "sise".')


def test_every_number_that_the_gm_can_edit_has_a_value_to_show():
    table = Table("clowns", seed=1)
    table.submit({"do": "add_ready_made", "name": "Mo"})
    (mo,) = table.submit({"do": "edit", "who": "Mo", "offsets": 1})["view"]["cast"]
    editable = table.game.screens.catalogue(table.state, GM)["editable"]["Mo"]
    assert "offsets" in editable
    assert ([each for each in editable if each not in mo], mo["offsets"]) == ([], 1)
