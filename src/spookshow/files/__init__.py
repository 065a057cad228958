"""The one place that reads people's files: scripts, packs and adventures."""
