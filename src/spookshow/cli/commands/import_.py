"""`spookshow import`."""

from pathlib import Path
from typing import Annotated

import typer


def command(
    file: Annotated[Path, typer.Argument(help="An exported table.")],
    data: Annotated[Path | None, typer.Option(help="The folder that keeps the tables.")] = None,
) -> None:
    """Add an exported table to the saved ones."""
    import sqlite3
    import time
    from contextlib import closing

    from spookshow.engine.refusal import Refusal
    from spookshow.table import archive
    from spookshow.table.folder import DataFolder
    from spookshow.table.maintenance import piecemeal, staging
    from spookshow.table.store import Unusable
    from spookshow.table.tokens import new_code

    folder = DataFolder(data)
    try:
        checked = archive.read_file(file, str(file))
        with (
            folder.using(),
            folder.preparing,
            closing(folder.open()) as store,
            piecemeal.scratch_folder(store) as scratch,
        ):
            staging.stage(checked, staged := Path(scratch, "staged.db"))
            code = new_code(store)
            with closing(sqlite3.connect(staged)) as source:
                for step in piecemeal.copying(source, store, code):
                    step()
                    # A server may be waiting to write.
                    time.sleep(0.01)
    except (Unusable, Refusal, OSError) as trouble:
        unread = isinstance(trouble, OSError) and f"{file} cannot be read ({trouble.strerror})."
        typer.echo(unread or str(trouble), err=True)
        raise typer.Exit(2) from None
    print(f"Imported as table {code}. Resume it from Spookshow's home page.")
