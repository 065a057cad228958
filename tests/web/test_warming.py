from spookshow.web import warming
from tests.web.in_process import InProcess


def test_everything_is_loaded_only_once_a_second_table_is_watched():
    warming.load_everything.cache_clear()
    with InProcess() as api:
        (code, gm), (other, other_gm) = api.table(), api.table("pumpkin")
        with api.socket(f"/table/{code}/screen") as first:
            first.send_json({"token": gm})
            assert first.receive_json()["regions"]["main"]
            assert not warming.load_everything.cache_info().currsize
            with api.socket(f"/table/{other}/screen") as second:
                second.send_json({"token": other_gm})
                assert second.receive_json()["regions"]["main"]
                assert warming.load_everything.cache_info().currsize
