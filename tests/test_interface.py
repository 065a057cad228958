"""Whatever has been released stays. `python -m scripts.pin_interface` pins what is new."""

from scripts.pin_interface import interface, pinned


def test_nothing_promised_has_gone():
    assert "route POST /api/tables/{code}/commands" in pinned()
    assert sorted(pinned() - set(interface())) == []
