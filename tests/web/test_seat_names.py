import pytest

from tests.web.in_process import refusal


def join(api, code, name):
    return api.call("POST", f"/api/tables/{code}/seats", None, {"name": name})


@pytest.mark.parametrize(
    "name", ["GM", "the gm", "G\u200bM", "\uff27\uff2d", "The  Director", "o’dell", "O'De\u00adll"]
)
def test_no_seat_passes_for_another_or_for_the_gm(api, name):
    code, _ = api.table()
    api.join(code, "O'Dell")
    assert refusal(join(api, code, name)) == (409, "name_taken")


def test_a_host_cannot_be_the_director_either(api):
    path = "/api/adventures/rent-asunder/tables"
    assert refusal(api.call("POST", path, api.host_key, {"host": "The Director"}))[0] == 409
    assert api.ok("GET", "/api/tables", api.host_key)["tables"] == []


def test_a_seats_name_must_show(api):
    code, gm = api.table()
    assert refusal(join(api, code, "\u200b\u3164")) == (400, "bad_command")
    names = ["👩\u200d🚀", "Gemma", "Director Bob"]
    for name in names:
        api.join(code, name)
    assert [each["name"] for each in api.view(code, gm)["seats"]] == names
