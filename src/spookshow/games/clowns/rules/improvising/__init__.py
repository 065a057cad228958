"""House: improvising, with the scenery and at the objective."""
