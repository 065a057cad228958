"""`spookshow serve`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from spookshow.hosting.online.tunnel import Sharing
    from spookshow.web.address import Address
    from spookshow.web.site import Site


def command(
    host: Annotated[
        str, typer.Option(help="The address to listen on. 127.0.0.1 keeps other devices out.")
    ] = "0.0.0.0",
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, help="The port. Otherwise 1313, or the next free one."),
    ] = None,
    data: Annotated[Path | None, typer.Option(help="The folder that keeps the tables.")] = None,
    public_url: Annotated[
        str | None,
        typer.Option(
            envvar="SPOOKSHOW_PUBLIC_URL", help="The address of a proxy or tunnel that leads here."
        ),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
    share: Annotated[
        bool, typer.Option("--share", help="Also get a link for the internet, through Cloudflare.")
    ] = False,
) -> None:
    """Serve the web table."""
    from contextlib import closing

    from spookshow.table.folder import DataFolder
    from spookshow.table.store import Unusable
    from spookshow.web.address import Address, public_origin
    from spookshow.web.app import create_app
    from spookshow.web.server import CannotListen, listen, run

    try:
        public = public_origin(public_url) if public_url else None
    except ValueError as error:
        raise typer.BadParameter(f"{error}.", param_hint="--public-url") from None
    if share and public:
        raise typer.BadParameter(
            "a server with --public-url needs no tunnel.", param_hint="--share"
        )
    folder = DataFolder(data)
    try:
        with folder.serving(), closing(folder.open()) as store, listen(host, port) as listening:
            key = folder.host_key()
            address = Address(host, listening.getsockname()[1], public)
            app = create_app(store, key, address)
            site = app.state.site
            run(app, listening, lambda: _welcome(site, key, folder.path, not no_browser, share))
    except (Unusable, CannotListen) as trouble:
        typer.echo(str(trouble), err=True)
        raise typer.Exit(2) from None


def _welcome(site: "Site", key: str, folder: Path, browser: bool, share: bool) -> None:
    import threading
    import webbrowser
    from urllib.parse import quote

    from spookshow.hosting.online.tunnel import what_is_missing

    own = f"{site.address.own}/#key={quote(key, safe='')}"
    print(f"\nSpookshow is open.\n\nYour link, as the GM (keep it to yourself):\n  {own}")
    missing = what_is_missing() if share else ""
    if missing or not share:
        _invite(site.address)
    print(f"\nTables are saved in {folder}\nPress Ctrl+C to stop.", flush=True)
    site.rooms.tunnel.listeners.append(lambda sharing: _tell_of(sharing, site.address))
    if missing:
        print(f"\nIt is not shared. {missing}", flush=True)
    elif share:
        site.share()
    if browser:
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=(own,), daemon=True).start()


def _invite(address: "Address") -> None:
    join, *others = (f"{each}/join" for each in address.shared())
    print(f"\nPlayers join at:\n  {join}\n")
    _print_qr(join)
    if others:
        print(f"\nIf phones cannot reach that, try {' or '.join(others)}")
    if "//127." in join or "//localhost:" in join:
        print("\nOnly this computer can reach that address.")


def _tell_of(sharing: "Sharing", address: "Address") -> None:
    from contextlib import suppress

    from spookshow.hosting.online.tunnel import CARRIER

    # A closed terminal must not come between the tunnel and the tables.
    with suppress(OSError):
        if sharing.trouble:
            print(f"\n{sharing.trouble.text}")
        elif sharing.link:
            _invite(address)
            print("\nThat works from anywhere. A table's screen has it with the join code added.")
        else:
            print(f"\n{CARRIER}" if sharing.state == "starting" else "\nThe online link is closed.")
        print(end="", flush=True)


def _print_qr(link: str) -> None:
    from io import StringIO

    import segno
    from rich.console import Console

    blocks = StringIO()
    segno.make_qr(link).terminal(out=blocks, compact=True, border=2)
    # Its blocks are the light squares. These are a white and a black that themes leave alone.
    Console().out(blocks.getvalue(), style="color(231) on color(16)", highlight=False, end="")
