"""Each monster's question about themselves, and what presses on it."""

from collections.abc import Sequence

from spookshow.engine.names import fold
from spookshow.engine.play import Play
from spookshow.games.pumpkin.state import Monster, Town
from spookshow.games.pumpkin.town.format.model import Question
from spookshow.games.pumpkin.town.numbers import EVENINGS_TO_ANSWER
from spookshow.games.pumpkin.town.telling import Occasion, fresh, say, worded
from spookshow.games.pumpkin.town.where import gazetteer

# Among what is done this evening: they have answered one, and the next can wait.
AT_PEACE = "answered"


def question_of(town: Town, who: Monster) -> Question | None:
    return gazetteer(town).questions.get(who.life.question)


def is_ready(who: Monster) -> bool:
    return len(who.life.pressed_on) >= EVENINGS_TO_ANSWER


def open_questions(town: Town, who: Monster) -> list[str]:
    """Those made for their kind come first, and none that a friend is asking."""
    left = {
        key: each
        for key, each in gazetteer(town).questions.items()
        if key not in who.life.answered
        and (not each.kinds or fold(who.kind) in map(fold, each.kinds))
    }
    free = [key for key in left if all(each.life.question != key for each in town.pcs)]
    return [key for key in free if left[key].kinds] or free or [*left]


def pose(play: Play[Town], who: Monster, key: str) -> None:
    life, town = who.live(), play.state
    life.question, life.shown, life.pressed_on = key, {}, []
    text = worded(town, gazetteer(town).questions[key].text, Occasion(who))
    play.tell("question_posed", who, question=text)


def give_a_question(play: Play[Town], who: Monster) -> None:
    """To a PC who has none."""
    if who.role != "pc" or question_of(play.state, who) or AT_PEACE in who.life.done:
        return
    if keys := open_questions(play.state, who):
        pose(play, who, play.dice.pick(keys))


def leaning_in(town: Town, who: Monster, shows: Sequence[str]) -> str | None:
    """The answer that this would count towards. Each counts once an evening."""
    question = question_of(town, who)
    leanings = (each for each in shows if question and each in question.answers)
    return next((each for each in leanings if _key(who, each) not in who.life.done), None)


def _key(who: Monster, leaning: str) -> str:
    return f"lean:{who.life.question}:{leaning}"


def press(play: Play[Town], who: Monster, shows: Sequence[str]) -> None:
    if leaning := leaning_in(play.state, who, shows):
        lean(play, who, leaning)


def lean(play: Play[Town], who: Monster, leaning: str) -> None:
    town, life = play.state, who.live()
    question = gazetteer(town).questions[life.question]
    was_ready, answer = is_ready(who), question.answers[leaning]
    if _key(who, leaning) not in life.done:
        life.done.append(_key(who, leaning))
    life.shown[leaning] = life.shown.get(leaning, 0) + 1
    if town.day not in life.pressed_on:
        life.pressed_on.append(town.day)
    say(play, fresh(town, answer.pressed), Occasion(who))
    words = {"question": question.text, "answer": answer.label}
    facts = {name: worded(town, text, Occasion(who)) for name, text in words.items()}
    kind = "question_ripe" if is_ready(who) > was_ready else "question_pressed"
    play.tell(kind, who, None, to=None, **facts)
