"""`spookshow export`."""

from pathlib import Path
from typing import Annotated

import typer


def command(
    code: Annotated[
        str | None, typer.Argument(help="The table's join code. With none, lists the tables.")
    ] = None,
    file: Annotated[Path | None, typer.Argument(help="A new file to write.")] = None,
    data: Annotated[Path | None, typer.Option(help="The folder that keeps the tables.")] = None,
) -> None:
    """Save a whole table as one file."""
    from contextlib import closing

    from spookshow.engine.names import did_you_mean, quoted
    from spookshow.table import archive
    from spookshow.table.folder import DataFolder
    from spookshow.table.journal import Journal
    from spookshow.table.store import Unusable
    from spookshow.table.summary import summaries
    from spookshow.table.tokens import read_code

    folder = DataFolder(data)
    try:
        if not folder.database.exists():
            raise Unusable(f"There are no tables in {folder.path}.")
        with closing(folder.open()) as store:
            if code is None:
                tables, damaged = summaries(store)
                for line in damaged:
                    typer.echo(line, err=True)
                for each in tables:
                    cast = ", ".join(each["characters"]) or "nobody yet"
                    print(f"{each['code']}  {each['started'][:10]}  {each['game_title']}: {cast}")
                return
            if not store.holds(read_code(code)):
                hint = did_you_mean(code, store.codes()) or " `spookshow export` lists them."
                raise Unusable(f"No table in {folder.path} has the code {quoted(code)}.{hint}")
            journal = Journal(store, read_code(code))
            file = file or Path(archive.file_name(journal))
            _write_new(file, archive.export(journal))
    except Unusable as trouble:
        typer.echo(str(trouble), err=True)
        raise typer.Exit(2) from None
    print(f"Saved {file}. It holds the GM's secrets.")


def _write_new(file: Path, content: bytes) -> None:
    from spookshow.table.store import Unusable

    made = False
    try:
        with file.open("xb") as writing:
            made = True
            writing.write(content)
    except OSError as error:
        if made:
            file.unlink()
        raise Unusable(f"{file} cannot be written ({error.strerror}). Name another file.") from None
