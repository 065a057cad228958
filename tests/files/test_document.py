from typing import Literal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spookshow.engine.commands import table_talk
from spookshow.engine.fields import Bonus, Flag, Line, Model, Name
from spookshow.files.document import LARGEST_FILE, read_bytes, read_file
from spookshow.files.problems import Unreadable
from spookshow.files.tidying import Step


class Person(Model):
    name: Name
    weakness: Line = ""
    role: Literal["pc", "big_bad"] = "pc"
    max_hp: Bonus = 0
    hidden: Flag = False
    traits: dict[Name, Bonus] = {}


class File(Model):
    people: list[Person] = []
    steps: list[Step] = []


def read(text, name="f.yaml"):
    raw = text if isinstance(text, bytes) else text.encode()
    return read_bytes(raw, name).check(File, table_talk.rules)


def problems(text, name="f.yaml"):
    with pytest.raises(Unreadable) as raised:
        read(text, name)
    return [str(each) for each in raised.value.problems]


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", " \t\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_any_encoding_and_line_end(encoding, end):
    text = end.join(["people:", "  - name: Zoë O’Núñez", "    max_hp: 3", ""])
    assert read(text.encode(encoding)).people == [Person(name="Zoë O’Núñez", max_hp=3)]


@pytest.mark.parametrize("name", ["€", "Я", "שc", "å€é🎃", "à¡"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16-le", "utf-16-be"])
def test_a_few_odd_signs_in_a_short_file_are_not_taken_for_another_encoding(name, encoding):
    text = f"people:\n- name: {name}\n#################\n"
    assert read(text.encode(encoding)).people == [Person(name=name)]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("weakness: no", {"weakness": "no"}),
        ("weakness: TRUE", {"weakness": "TRUE"}),
        ("weakness: Null", {"weakness": "Null"}),
        ("weakness: 007", {"weakness": "007"}),
        ("weakness: 2024-01-01", {"weakness": "2024-01-01"}),
        ("weakness:", {}),
        ("' ROLE ': Big Bad", {"role": "big_bad"}),
        ("Max HP: ' 12 '", {"max_hp": 12}),
        ("maxHp:\t010", {"max_hp": 10}),
        ("max-hp:\xa0−2", {"max_hp": -2}),
        ("hidden: 'Yes'", {"hidden": True}),
        ("hidden: off", {"hidden": False}),
        ("traits: {McNimble: '+2', 13: 1, no: 0}", {"traits": {"McNimble": 2, "13": 1, "no": 0}}),
    ],
)
def test_what_people_write(written, meant):
    assert read(f"people:\n- name: A\n  {written}").people == [Person(name="A", **meant)]


def test_commands_are_read_by_their_own_fields():
    steps = read("steps: [{DO: settings, Real Dice: 'yes'}, {do: Note, text: 1.50}]").steps
    assert steps == [{"do": "settings", "real_dice": True}, {"do": "Note", "text": "1.50"}]


def test_anchors_and_merges():
    text = """
    shared: [&a {name: A, max_hp: 1}, &b {max_hp: 2, hidden: true}]
    people:
      - {NAME: C, <<: [*a, *b]}
    """
    assert read(text).people == [Person(name="C", max_hp=1, hidden=True)]


def test_json_with_tabs_and_escapes_keeps_its_lines():
    assert read('{\n\t"people": [{"name": "\\ud83e\\udd21"}]}').people[0].name == "🤡"
    assert problems('{"people": [\n{"name": "a,\\"]"},\n{"name": []}]}', "f.json") == [
        'f.json:3: "people.name" must be text, not a list.'
    ]
    assert problems('{"people": [\n1 2]}', "f.json")[0].startswith("f.json:2: This is not valid")


def test_what_comes_along_with_a_paste():
    pasted = '```json\n// Ours\n{"people": [/* one */ {"name": "a\xa0//b,]",},]}\n```\n'
    assert read(pasted, "f.json").people == [Person(name="a //b,]")]


def test_every_problem_is_listed_at_once():
    text = """people:
      - nmae: A
        role: big_dad
      - name: B
        Name: C
        max_hp: 2.5
steps:
      - do: wisper
      - {do: note}
    """
    assert problems(text) == [
        'f.yaml:2: There is no field "nmae". Did you mean "name"?',
        'f.yaml:3: "people.role" must be pc or big_bad, not "big_dad". Did you mean "big_bad"?',
        'f.yaml:5: "Name" is given twice: also on line 4. Keep one, or start a new entry with "-".',
        'f.yaml:6: "people.max_hp" must be a whole number, not 2.5.',
        'f.yaml:8: There is no command "wisper". Did you mean "whisper"?',
        'f.yaml:9: "text" is missing.',
    ]


def bomb(merge):
    level = "a{n}: &a{n} {{<<: [{aliases}]}}" if merge else "a{n}: &a{n} [{aliases}]"
    levels = [level.format(n=n, aliases=", ".join([f"*a{n - 1}"] * 9)) for n in range(1, 12)]
    return "\n".join(["a0: &a0 {x: y}", *levels])


TROUBLE = {
    "1: The file is empty": "# nothing\n",
    "1: The file is not a set of fields": "- a",
    "2: This line is indented with a tab": "people:\n\t- name: A",
    "2: There is a colon out of place": "people:\n- name: Act 1: Pies",
    "2: Put a space after the colon": "people:\n- name:A\n  role: pc",
    '1: There is no field "b". The fields are do, dice, by_hand, odds, force, preview, moment, '
    "asking and text. Inside": "steps: [{do: note, text: a, b}]",
    "2: This quote is never closed": 'people:\n- name: "A\n- name: B\n',
    "1: A bracket is left open": "people: [a, b\nsteps: []\nmore: 1",
    "3: This does not line up": "people:\n  - name: A\n - name: B",
    "1: No anchor above": "people: &a [*a]",
    "1: Tags such as": "people: !!python/object/apply:os.getcwd []",
    "3: A second document": "people: []\n---\nsteps: []",
    "1: This is not valid YAML 1.2": 'a: "\\UFFFFFFFF"',
    "2: There is a control character": "a: 1\nb: \x1b",
    " This is not plain text. Save it": "a: é é\nb: ".encode() + b"\x81",
    " This is not plain text": b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR".replace(b"\x89", b"") * 2,
    "1: The file is in format 2": "format: 2\nnovelty: 1",
    " The file holds too much": "a:\n" + "- x\n" * 300_000,
    " The file is too large": b"#" * (LARGEST_FILE + 1),
    "1: This is nested more than": "[" * 100_000,
    "41: This is nested more than": "".join(f"{' ' * n}a:\n" for n in range(99)),
    "7: The file holds too much": bomb(merge=True),
    "7: The file holds too much:": bomb(merge=False),
}


@pytest.mark.parametrize("said", TROUBLE)
def test_trouble_gets_its_line_and_cause(said):
    assert problems(TROUBLE[said])[0].startswith(f"f.yaml:{said}")


def test_a_missing_file_and_a_folder(tmp_path):
    (tmp_path / "fight.yaml").touch()
    with pytest.raises(Unreadable, match=r'no such file\. Did you mean "fight\.yaml"'):
        read_file(tmp_path / "fight.yml")
    with pytest.raises(Unreadable, match="is a folder"):
        read_file(tmp_path)


PIECES = [*"[]{}:,-?&*!|>'\"#%\n\t\\ a1", "people", "name", "steps", "do", "<<", ": ", "\n  "]


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(st.binary() | st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_bytes_are_read_or_refused(raw):
    try:
        assert isinstance(read(raw), File)
    except Unreadable as unreadable:
        assert unreadable.problems
