"""A rehearsal's report as HTML."""

from markupsafe import Markup

from spookshow.engine.game_support.tactics import PLANS
from spookshow.games import load_game
from spookshow.rehearsal.asking import MOST_PLAYERS
from spookshow.rehearsal.charts import lay_out, story_title
from spookshow.rehearsal.fight import FightTrial
from spookshow.rehearsal.findings import billing, in_words
from spookshow.rehearsal.report import Report
from spookshow.rehearsal.stand_ins import USUAL_PARTY
from spookshow.table.table import Table
from spookshow.web.render.templates import WEB, env


def findings(report: Report) -> dict[str, object]:
    """What `rehearsal/findings.html` draws."""
    stories = {story_title(name, each): each for name, each in report.get("stories", {}).items()}
    return {"report": report, "sheet": lay_out(report), "stories": stories}


def report_page(report: Report) -> str:
    """One file that needs no other, and no network."""
    style = Markup((WEB / "static" / "rehearsal.css").read_text(encoding="utf-8"))
    page = env.get_template("rehearsal/report.html")
    return page.render(
        findings(report), style=style, may_apply=False, game=load_game(report["game"])
    )


def choices(table: Table) -> dict[str, object]:
    """What the GM's dialog offers."""
    tactics, run = table.game.tactics, table.run
    scenes = run.adventure.scenes if run else {}
    return {
        "here": in_words(billing(FightTrial(table.game.id, table.frozen))["foes"]),
        "foes": [foe.name for foe in tactics.foes(table.state)],
        "kinds": tactics.kinds(table.state),
        "weapons": tactics.weapons(table.state),
        "plans": PLANS,
        "adventure": run is not None and not run.adventure.is_for_a_gm,
        "party": len(tactics.party(table.state)),
        "sizes": range(1, MOST_PLAYERS + 1),
        "usual_size": USUAL_PARTY,
        "scenes": {name: scene.title for name, scene in scenes.items() if scene.foes},
    }
