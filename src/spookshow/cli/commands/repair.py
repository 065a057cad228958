"""`spookshow repair`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from spookshow.table.folder import DataFolder


def command(
    backup: Annotated[
        Path | None, typer.Option(help="Instead, put this backup in the place of all the tables.")
    ] = None,
    data: Annotated[Path | None, typer.Option(help="The folder that keeps the tables.")] = None,
) -> None:
    """Check every saved table and all of the shelf, and mend what is damaged."""
    from spookshow.engine.refusal import Refusal
    from spookshow.table.folder import DataFolder
    from spookshow.table.maintenance import salvage
    from spookshow.table.store import Unusable

    folder = DataFolder(data)
    try:
        if not (backup or folder.database.exists()):
            raise Unusable(f"There are no tables in {folder.path}.")
        with folder.serving(), folder.using():
            if backup:
                kept = salvage.restore(folder.database, backup.expanduser())
                print(f"The tables are now those of {backup}.")
            else:
                kept = _repair(folder)
    except (Unusable, Refusal) as trouble:
        typer.echo(str(trouble), err=True)
        raise typer.Exit(2) from None
    if kept:
        print(f"The database as it was is kept in {kept}")


def _repair(folder: "DataFolder") -> Path | None:
    from contextlib import closing

    from spookshow.shelf.repair import damage_in, mend, saves_of
    from spookshow.shelf.storage import Shelf
    from spookshow.table.maintenance import backups, repair, salvage
    from spookshow.table.maintenance.migrations import SHELF
    from spookshow.table.maintenance.picture_repair import picture_mendings
    from spookshow.table.store import Broken, examine

    kept = None
    try:
        examine(folder.database)
    except Broken:
        kept = salvage.salvage(folder.database)
        print(
            "The database was rebuilt from all that could be read. Check each table's last moves."
        )
    with closing(folder.open()) as store:
        for code in store.codes():
            mended = []
            for mending in filter(None, repair.mendings(store, code)):
                kept = kept or backups.back_up(folder.database, "damaged")
                mending.apply()
                mended.append(mending.what)
            print(repair.report(code, mended))
        shelf = Shelf(store)
        for name in (each.id for each in shelf.entries()):
            if damage := damage_in(shelf, name, saves_of(shelf, name)):
                kept = kept or backups.back_up(folder.database, "damaged")
                print(mend(shelf, name, damage))
        for what, apply in filter(None, picture_mendings(store, SHELF)):
            kept = kept or backups.back_up(folder.database, "damaged")
            apply()
            print(f"The shelf was repaired, at {what}.")
    return kept
