import gc
import json
import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Option


def command(
    file: Annotated[
        str, typer.Argument(help="A script that sets up a fight, or an adventure's file or id.")
    ],
    runs: Annotated[
        int | None, Option(help="How often to play it.  [default: 5,000 fights, 200 adventures]")
    ] = None,
    seed: Annotated[int | None, Option(help="Make the answer repeatable.")] = None,
    as_json: Annotated[bool, Option("--json", help="Print the report as JSON.")] = False,
    tactics: Annotated[
        str | None, Option(metavar="finish|cautious|run", help="When the party runs for it.")
    ] = None,
    foe: Annotated[
        list[str] | None, Option(metavar="KIND=COUNT", help="Fight these instead. May be repeated.")
    ] = None,
    fit: Annotated[
        str | None, Option(metavar="fair|tough|massacre", help="Propose foes for this party.")
    ] = None,
    compare: Annotated[
        str | None,
        Option(metavar="WHAT=A,B", help="Such as weapon=bat,chainsaw or ties=fail,succeed."),
    ] = None,
    players: Annotated[int | None, Option(help="For an adventure.  [default: 4]")] = None,
    stories: Annotated[bool, Option("--stories", help="Tell a typical run and the worst.")] = False,
    html: Annotated[Path | None, Option(help="Save the report as one HTML file.")] = None,
    seconds: Annotated[float, Option(min=0, help="Stop early after this long.")] = 600,
    workers: Annotated[
        int | None, Option(min=1, max=60, help="Worker processes.  [default: one a core]")
    ] = None,
) -> None:
    """Play a fight or an adventure many times, and say how deadly it is.

    Of an adventure that is written for a GM, it plays each fight.

    Exits with 1 if a step of the script was refused, and 2 if there is nothing to rehearse.
    """
    # Loading and fighting make many objects and little garbage, so the collector can look seldom.
    gc.set_threshold(1_000_000)
    from concurrent.futures import BrokenExecutor

    from spookshow.cli.rehearsal_output import cancelled_by_ctrl_c, last_of, lines
    from spookshow.cli.rehearsal_request import comparing, foes_in, prepare
    from spookshow.engine.refusal import Refusal
    from spookshow.rehearsal.asking import any_seed
    from spookshow.rehearsal.jobs import reports
    from spookshow.rehearsal.workers import Workers, cores

    try:
        jobs, refused = prepare(
            file,
            runs=runs,
            seed=any_seed() if seed is None else seed,
            tactics=tactics,
            foes=foes_in(foe),
            fit=fit,
            compare=comparing(compare),
            players=players,
        )
        gc.freeze()
        with (
            cancelled_by_ctrl_c() as cancel,
            Workers(workers or min(cores(), 60), may_fork=True) as pool,
        ):
            each = seconds / len(jobs)
            found = {at: last_of(reports(job(pool), each, cancel)) for at, job in jobs.items()}
    except (Refusal, BrokenExecutor) as trouble:
        print(trouble, file=sys.stderr)
        raise typer.Exit(2) from None
    if as_json:
        print(json.dumps(found.get("") or {"fights": found}))
    else:
        print("\n\n".join("\n".join(lines(e, at, stories=stories)) for at, e in found.items()))
    if html:
        from spookshow.web.render.rehearsal_report import report_page

        for number, (at, report) in enumerate(found.items(), 1):
            page = html.parent / f"{html.stem}-{number}{html.suffix}" if at else html
            try:
                page.write_text(report_page(report), encoding="utf-8")
            except OSError as error:
                print(f"{page}: The report was not saved: {error.strerror}.", file=sys.stderr)
                raise typer.Exit(2) from None
    raise typer.Exit(130 if cancel.is_set() else int(refused))
