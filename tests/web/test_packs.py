import httpx

from tests.serving import Server, bearer

PACK = "Format: 1\r\nType: Pack\r\nGame: Pumpkin\r\nItems:\r\n- {Name: Épée, Size: Large}\r\n"


def test_a_pack_is_uploaded_as_it_was_saved(tmp_path):
    with Server(tmp_path) as server, httpx.Client(base_url=server.url, trust_env=False) as client:
        code, gm = server.table("pumpkin")

        def upload(text, token=gm):
            path = f"/api/tables/{code}/upload"
            return client.post(path, content=text.encode("utf-16"), headers=bearer(token))

        assert upload(PACK, server.join(code, "Jo")).status_code == 403
        refused = upload(PACK.replace("Size", "Sise"))
        assert refused.status_code == 400
        assert refused.json()["error"]["message"].count('Line 5: There is no field "Sise') == 1
        other = upload("format: 1\ntype: pack\ngame: clowns").json()
        assert "not written for Pumpkin Town" in other["error"]["message"]
        assert server.view(code, gm)["version"] == 0
        assert upload(PACK).is_success
        (item,) = server.view(code, gm)["homebrew"]["items"]
        assert (item["name"], item["damage"]) == ("Épée", 3)
