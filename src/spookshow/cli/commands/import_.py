"""`spookshow import`."""

from pathlib import Path
from typing import Annotated

import typer


def command(
    file: Annotated[Path, typer.Argument(help="An exported table.")],
    data: Annotated[Path | None, typer.Option(help="The folder that keeps the tables.")] = None,
) -> None:
    """Add an exported table to the saved ones."""
    from contextlib import closing

    from spookshow.engine.refusal import Refusal
    from spookshow.table import archive
    from spookshow.table.folder import DataFolder
    from spookshow.table.store import Unusable

    try:
        if file.stat().st_size > archive.LARGEST_FILE or not file.is_file():
            raise Unusable(f"{file} is not a file of at most 1 GiB.")
        checked = archive.read(file.read_bytes(), str(file))
        with closing(DataFolder(data).open()) as store:
            code = archive.restore(store, checked).code
    except (Unusable, Refusal, OSError) as trouble:
        unread = isinstance(trouble, OSError) and f"{file} cannot be read ({trouble.strerror})."
        typer.echo(unread or str(trouble), err=True)
        raise typer.Exit(2) from None
    print(f"Imported as table {code}. Resume it from Spookshow's home page.")
