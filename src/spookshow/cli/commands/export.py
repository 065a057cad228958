"""`spookshow export`."""

from collections.abc import Iterable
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
    from spookshow.engine.refusal import Refusal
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
                for each in summaries(store):
                    cast = ", ".join(each["characters"]) or "nobody yet"
                    print(f"{each['code']}  {each['started'][:10]}  {each['game_title']}: {cast}")
                for line in store.damaged.values():
                    typer.echo(line, err=True)
                return
            if not store.holds(read_code(code)):
                hint = did_you_mean(code, store.codes()) or " `spookshow export` lists them."
                raise Unusable(f"No table in {folder.path} has the code {quoted(code)}.{hint}")
            journal = Journal(store, read_code(code))
            file = file or Path(archive.file_name(journal))
            _write_new(file, archive.pieces(journal))
    except (Unusable, Refusal) as trouble:
        typer.echo(str(trouble), err=True)
        raise typer.Exit(2) from None
    print(f"Saved {file}. It holds the GM's secrets.")


def _write_new(file: Path, pieces: Iterable[bytes]) -> None:
    from contextlib import ExitStack

    from spookshow.table.store import Unusable

    try:
        with ExitStack() as unless_whole:
            with file.open("xb") as writing:
                unless_whole.callback(file.unlink)
                writing.writelines(pieces)
            unless_whole.pop_all()
    except OSError as error:
        raise Unusable(f"{file} cannot be written ({error.strerror}). Name another file.") from None
