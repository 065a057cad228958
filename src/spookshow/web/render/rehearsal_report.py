"""A rehearsal's report as HTML."""

from markupsafe import Markup

from spookshow.engine.command import Json
from spookshow.games import load_game
from spookshow.rehearsal.charts import lay_out, story_title
from spookshow.web.render.templates import WEB, env


def findings(report: Json) -> Json:
    """What `rehearsal/findings.html` draws."""
    stories = {story_title(name, each): each for name, each in report.get("stories", {}).items()}
    return {"report": report, "sheet": lay_out(report), "stories": stories}


def report_page(report: Json) -> str:
    """One file that needs no other, and no network."""
    style = Markup((WEB / "static" / "rehearsal.css").read_text(encoding="utf-8"))
    page = env.get_template("rehearsal/report.html")
    return page.render(findings(report), style=style, game=load_game(report["game"]))
