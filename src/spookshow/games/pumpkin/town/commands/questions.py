"""Asking and answering a monster's question about themselves."""

from typing import Annotated

from spookshow.engine.command import About, Rules
from spookshow.engine.fields import LARGEST_BONUS, Filled, Line
from spookshow.engine.names import listed, spelling
from spookshow.engine.play import Play
from spookshow.engine.refusal import Refusal
from spookshow.games.pumpkin.rules.sides import MOST_TALENTS
from spookshow.games.pumpkin.state import Monster, Town, find
from spookshow.games.pumpkin.town import numbers, wondering
from spookshow.games.pumpkin.town.format.model import Answer, Question
from spookshow.games.pumpkin.town.goes import actor, allowed
from spookshow.games.pumpkin.town.telling import Occasion, say
from spookshow.games.pumpkin.town.where import gazetteer, id_of

rules = Rules[Town]()


class Wonder(About):
    question: Line = ""


class Press(About):
    leaning: Annotated[Line, Filled]


class AnswerQuestion(About):
    answer: Annotated[Line, Filled]


def _answer(town: Town, who: Monster, word: str) -> tuple[Question, str]:
    question = wondering.question_of(town, who)
    if question is None:
        raise Refusal("against_rules", f"{who.name} is not wondering about anything.")
    return question, id_of(
        word, {key: each.label for key, each in question.answers.items()}, "answer"
    )


def changes_in(answer: Answer) -> str:
    changes = (*answer.traits.items(), *answer.skills.items())
    return listed(f"{name} {change:+}".replace(" -", " −") for name, change in changes)


@rules.command("wonder")
def wonder(play: Play[Town], command: Wonder) -> None:
    """House rule: give someone that `question` about themselves, or one that suits them."""
    town, who = play.state, find(play, command.who)
    texts = {key: each.text for key, each in gazetteer(town).questions.items()}
    keys = (
        [id_of(command.question, texts, "question")]
        if command.question
        else wondering.open_questions(town, who)
    )
    if not keys:
        raise Refusal("against_rules", f"{who.name} has answered every question that suits them.")
    wondering.pose(play, who, play.dice.pick(keys))


@rules.command("press")
def press(play: Play[Town], command: Press) -> None:
    """House rule: count something that they did as showing that `leaning`, for their question."""
    who = find(play, command.who)
    wondering.lean(play, who, _answer(play.state, who, command.leaning)[1])


@rules.command("answer_question", players=("who", "answer"))
def answer_question(play: Play[Town], command: AnswerQuestion) -> None:
    """House rule: settle on an `answer` to one's question, which changes the sheet for good."""
    who = actor(play, command.who)
    question, key = _answer(play.state, who, command.answer)
    if not wondering.is_ready(who):
        needed = numbers.EVENINGS_TO_ANSWER
        play.bar(f"A question must be pressed on {needed} evenings before it can be answered.")
    if key not in who.life.shown:
        play.bar(f"Nothing that {who.name} has done points that way.")
    allowed(play)
    life, answer = who.live(), question.answers[key]
    for own, changes in ((who.traits, answer.traits), (who.skills, answer.skills)):
        for written, change in changes.items():
            name = spelling(written, own) or written
            if name in own or len(own) < MOST_TALENTS:
                own[name] = max(-LARGEST_BONUS, min(LARGEST_BONUS, own.get(name, 0) + change))
    life.answered[life.question] = key
    life.question, life.shown, life.pressed_on = "", {}, []
    life.done.append(wondering.AT_PEACE)
    play.tell("question_answered", who, question=question.text, answer=answer.label)
    say(play, answer.text, Occasion(who))
    if changed := changes_in(answer):
        play.tell("sheet_changed", who, changes=changed)
