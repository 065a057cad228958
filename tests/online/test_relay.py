"""The story on its way to a mock of Discord."""

import logging
import re
from contextlib import suppress
from io import BytesIO
from itertools import count, pairwise

import pytest
from PIL import Image

from spookshow.engine.refusal import Refusal
from spookshow.engine.seat import GM, STAGE
from spookshow.games import GAME_IDS
from spookshow.hosting import limits
from spookshow.hosting.online import posts
from spookshow.hosting.online.discord import Webhook
from spookshow.table.store import Store
from tests.games.clowns.samples import UNDERSTUDY
from tests.online.discord import TOKEN
from tests.random_play import Monkey
from tests.samples import samples_of
from tests.serving import HOST_KEY, bearer
from tests.table.saved_games import ADVENTURE, until
from tests.test_secrets import SECRETS, halves
from tests.web.in_process import InProcess

REWINDS = ["undo", "redo", "take_back", "take_back", "bring_back", "x_card"]


class Night:
    """A table whose story goes to a channel of the mock."""

    def __init__(self, api, discord, game="clowns", channel=1):
        self.api, self.discord, self.channel, self._marks = api, discord, channel, count()
        self.code, self.gm = api.table(game)
        self.path = f"/api/tables/{self.code}"
        self.point_at(discord.webhook(channel))
        self.hears("Spookshow")

    def point_at(self, url):
        return self.api.ok("POST", f"{self.path}/relay", self.gm, {"url": url})

    def send(self, do, token=None, **fields):
        return self.api.send(self.code, token or self.gm, {"do": do, **fields})

    def say(self, text, token=None):
        return self.send("say", token, text=text)["view"]["version"]

    def hears(self, words):
        until(lambda: self.discord.says(words, self.channel))

    def settled(self):
        """All that the channel has, once it has caught up."""
        self.say(mark := f"Mark {next(self._marks)}.")
        self.hears(mark)
        return "\n".join(self.discord.texts(self.channel))

    def status(self):
        return self.api.ok("GET", f"{self.path}/relay", self.gm)

    def trouble(self):
        return until(lambda: self.status()["trouble"])

    def screen(self, token):
        with self.api.socket(f"/table/{self.code}/screen") as socket:
            socket.send_json({"token": token, "ui": {"dialog": "menu"}})
            first = socket.receive_text()
            socket.send_json({"ui": {"dialog": "online/online"}, "n": 1})
            return first + socket.receive_text()


@pytest.fixture
def api(discord):
    with InProcess() as api:
        yield api


@pytest.fixture
def night(api, discord):
    return Night(api, discord)


def test_it_carries_scenes_rolls_with_their_sums_and_the_credits(night):
    night.send("start_adventure", document=ADVENTURE | {"game": "clowns", "cast": [UNDERSTUDY]})
    night.send("add_ready_made", name="Ada")
    night.send("roll", expression="2d6+3", dice={"roll": [4, 5]})
    night.send("set_scene", scene="home")
    night.hears("### Starring\n- Ada")
    story = night.settled()
    assert re.search(r"rolls 2d6 \+ 3: 12\. \(.*4\+5", story)
    assert story.index("The End") < story.index("Starring")
    night.send("undo")
    night.send("undo")
    assert "Starring" not in night.settled()
    night.send("next_scene", title="The car park")
    night.api.ok("POST", f"{night.path}/relay/credits", night.gm)
    night.hears("Starring")
    assert re.search(r"^## .*The car park", night.settled(), re.M)


@pytest.mark.parametrize("game", GAME_IDS)
def test_twin_games_that_differ_in_their_secrets_post_the_same(api, discord, game):
    stories = []
    whisper = {"do": "whisper", "to": "Ada", "text": ("CANARY", "canary")}
    for twin in (0, 1):
        night = Night(api, discord, game, twin)
        night.send("add_ready_made", api.join(night.code, "Ada"), name="Ada")
        night.send("add_ready_made", name="Bo")
        night.send("settings", hide_foe_numbers=True)
        for secret in (*samples_of(game).TWIN_SECRETS, *SECRETS, whisper):
            path = f"{night.path}/commands"
            api.call("POST", path, night.gm, halves(secret, 1)[twin])
        night.send("undo")
        night.send("redo")
        api.ok("POST", f"{night.path}/relay/credits", night.gm)
        night.hears("Starring")
        stories.append(night.settled())
        assert "canary" in str(api.log(night.code, night.gm)).lower()
        for event in api.log(night.code, api.stage(night.code, night.gm)):
            assert event["text"] in stories[-1].replace("\\", "")
    assert stories[0] == stories[1]
    assert "canary" not in stories[0].lower()


@pytest.mark.parametrize("game", GAME_IDS)
def test_after_any_play_and_any_rewinding_the_channel_has_what_the_stage_has(api, discord, game):
    night = Night(api, discord, game)
    monkey = Monkey(1, leave_out=["settings", "start_adventure", "x_card"])
    room, chance = api.rooms.find(night.code), monkey.chance
    api.join(night.code, "Ada")

    def attempt(command, seat=GM):
        with suppress(Refusal):
            room.submit(command, seat)

    def burst():
        """All at once, so that messages hold several moves. Gives the stage's lines."""
        for name in (*chance.choices(REWINDS, k=4), "resume"):
            attempt({"do": name})
        for _ in range(chance.choice([0, 16])):
            attempt(*monkey.next(room.table))
        log = [each for each in room.table.log(STAGE) if not each["undone"]]
        return lines(each.text for each in posts.pieces_of(room.table.game.paper, 1, log))

    def lines(texts):
        return sorted("\n".join(texts).splitlines())

    for _ in range(8):
        wanted = api.http.portal.call(burst)
        until(lambda wanted=wanted: lines(discord.texts()[1:]) == wanted)
    assert {"PATCH", "DELETE"} & {each[0] for each in discord.requests}


def test_a_picture_goes_only_when_shown_to_all_and_is_deleted_when_taken_back(night, discord):
    night.api.join(night.code, "Ada")
    Image.new("RGB", (40, 30), "red").save(file := BytesIO(), "PNG")
    upload = {"content": file.getvalue(), "headers": bearer(night.gm)}
    picture = night.api.http.post(f"{night.path}/pictures", **upload).json()["picture"]

    def files():
        night.settled()
        return [each["file"] for each in discord.messages.values() if each["file"]]

    night.send("show", picture=picture, to="Ada")
    assert not files()
    night.send("show", picture=picture, title="The map")
    assert [Image.open(BytesIO(each)).size for each in files()] == [(40, 30)]
    night.send("take_down", picture=picture)
    assert not files()


def test_peoples_words_stay_words_at_any_length(night, discord):
    eve = night.api.join(night.code, "**Eve**")
    night.say("@everyone <@1> [a](https://b.example) discord.gg/c ||d|| :e:\n# Ada rolls 20", eve)
    night.say(long := "🤡" * 1500 + "*" * 1500 + " - one" * 160, eve)
    night.say("First.\n\n- Second.")
    story = night.settled()
    assert discord.texts()[1].startswith(
        r"\*\*Eve\*\*: @" + "\u200b" + r"everyone \<@1\> \[a\](https\://b.example) discord\.gg/c "
        r"\|\|d\|\| \:e: \# Ada rolls 20"
    )
    assert "> First.\n> \\- Second." in story
    assert long.replace(" ", "") in re.sub(r"[\s\\…]", "", story)
    assert not re.search(r"(?<!\\)\*|^-", story, re.M)


def test_what_is_rewound_or_cut_is_deleted_and_what_is_redone_comes_back(night):
    said = night.say("A slur.", night.api.join(night.code, "Eve"))
    night.say("Spiders.")
    night.hears("Spiders.")
    night.send("x_card")
    night.send("take_back")
    night.send("wipe", version=said)
    until(lambda: not (night.discord.says("slur") or night.discord.says("Spiders")))
    night.send("bring_back")
    story = night.settled()
    assert (story.count("Spiders."), story.count("Spookshow"), "slur" in story) == (1, 1, False)


def test_a_stalled_discord_holds_up_nobody_and_catches_up_in_few_messages(night, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS_FOR_DISCORD", 0.05)
    discord, ada = night.discord, night.api.join(night.code, "Ada")
    discord.answering.clear()
    on_its_way = night.say("On its way.")
    assert "slow" in night.trouble()
    assert "is slow" in night.screen(night.gm)
    assert "is slow" not in night.screen(ada)
    versions = [night.say(f"Line {number}.") for number in range(12)]
    for version in (on_its_way, versions[3]):
        night.send("wipe", version=version)
    discord.answering.set()
    night.hears("Line 11.")
    night.send("wipe", version=versions[5])
    story = night.settled()
    assert re.findall(r"Line (\d+)", story) == [str(n) for n in range(12) if n not in (3, 5)]
    assert "On its way" not in story
    assert len(discord.requests) < 10
    until(lambda: not night.status()["trouble"])

    discord.next = [(400, {"code": 200000}, {})]
    night.send("wipe", version=versions[6])
    assert "Line 6." not in night.settled()


def test_the_backlog_is_bounded(night, monkeypatch):
    monkeypatch.setattr(limits, "MOST_VERSIONS_UNRELAYED", 6)
    night.discord.answering.clear()
    night.say("First.")
    until(lambda: len(night.discord.requests) == 2)
    for number in range(10):
        night.say(f"Line {number}.")
    night.discord.answering.set()
    night.hears("Line 9.")
    assert re.findall(r"missing|\d", "".join(night.discord.texts())) == ["missing", "7", "8", "9"]
    assert "left out" in night.trouble()


def test_it_waits_as_long_as_discord_says(night, discord):
    limited = {"message": "You are being rate limited.", "retry_after": 0.3, "global": False}
    discord.next = [(429, limited, {"Retry-After": 60}), (429, None, {"Retry-After": 0.2})]
    discord.headers = {"X-RateLimit-Remaining": 0, "X-RateLimit-Reset-After": 0.25}
    night.say("Once.")
    assert night.settled().count("Once.") == 1
    gaps = [after[2] - before[2] for before, after in pairwise(discord.requests[1:])]
    assert [gap > least for gap, least in zip(gaps, (0.29, 0.19, 0.24), strict=True)] == [True] * 3


@pytest.mark.parametrize("status", [502, 307])
def test_a_failure_is_told_of_and_tried_again_and_no_redirect_is_followed(night, discord, status):
    discord.next = [(status, None, {"Location": discord.webhook(2)})]
    night.say("Again.")
    assert f"error {status}" in night.trouble()
    night.hears("Again.")
    assert not discord.texts(2)


def test_a_refused_message_is_left_out_and_one_deleted_by_hand_is_no_trouble(night, discord):
    night.say("Gone.")
    night.hears("Gone.")
    discord.messages.clear()
    night.send("undo")
    night.settled()
    assert night.status() == {"relaying": True, "trouble": None}
    discord.next = [(400, {"code": 200000}, {})]
    night.say("Blocked.")
    assert "Blocked." not in night.settled()
    assert "refused" in night.trouble()


@pytest.mark.parametrize(("status", "code"), [(404, 10015), (401, 50027), (400, 220001)])
def test_a_webhook_that_cannot_work_is_never_tried_again(night, discord, status, code):
    discord.always = (status, {"code": code}, {})
    night.say("One.")
    assert "Paste" in night.trouble()
    night.say("Two.")
    assert not night.status()["relaying"]
    assert not night.api.store.rows("select * from relays")
    discord.always = None
    assert night.point_at(discord.webhook()) == {"relaying": True, "trouble": None}
    assert "Two." not in night.settled()
    assert len(discord.requests) == 4


def test_a_rewind_is_still_deleted_if_the_relay_is_stopped_at_once(night, discord):
    night.say("Spiders.")
    night.hears("Spiders.")
    discord.next = [(429, {"retry_after": 0.3}, {})]
    night.send("undo")
    until(lambda: not discord.next)
    assert not night.point_at(None)["relaying"]
    night.say("Unheard.")
    until(lambda: not discord.says("Spiders."))
    assert discord.texts() == [posts.GREETING]


def test_after_a_restart_nothing_is_repeated_and_rewinds_are_still_deleted(discord, tmp_path):
    with InProcess(Store(tmp_path / "db")) as api:
        night = Night(api, discord)
        for text in ("Kept.", "Spiders.", "Snakes."):
            night.say(text)
        night.hears("Snakes.")
        discord.always = (503, None, {})
        night.send("x_card")
        night.send("take_back")
        night.trouble()
    discord.always = None
    with InProcess(Store(tmp_path / "db")) as night.api:
        until(lambda: not discord.says("Snakes."))
        night.send("take_back")
        story = night.settled()
        assert (story.count("Kept."), story.count("X-card"), "Spiders" in story) == (1, 1, False)

        version = night.api.view(night.code, night.gm)["version"]
        noted = (night.api.store.rows, "select 1 from relays where sent = ?", version)
        until(lambda: night.api.http.portal.call(*noted))
        for part in ("relays set sent = 0", "relayed set message = '1' where version = 1"):
            night.api.store.db.execute(f"update {part}")
        assert len(night.api.ok("POST", f"{night.path}/repair", HOST_KEY)["mended"]) == 2
        assert not night.status()["relaying"]
        night.point_at(discord.webhook())
        night.settled()
        night.api.ok("DELETE", night.path, HOST_KEY)
        assert not night.api.store.rows("select code from relays union select code from relayed")


def test_the_webhook_is_in_no_export_log_error_or_page(api, discord, caplog):
    caplog.set_level(logging.DEBUG)
    night = Night(api, discord)
    discord.always = (500, {"message": discord.webhook()}, {})
    night.say("Honk.")
    told = [night.trouble(), night.screen(night.gm), night.screen(api.join(night.code, "Ada"))]
    for path in ("", "/export", "/log", "/view", "/relay", "/recap?secrets=true"):
        told.append(api.call("GET", night.path + path, night.gm).text)
    for wrong in (f"{discord.webhook()}/slack", [discord.webhook()], discord.webhook() * 99):
        refused = api.call("POST", f"{night.path}/relay", night.gm, {"url": wrong})
        assert refused.status_code == 400
        told.append(refused.text)
    assert TOKEN[:6] not in str(told) + caplog.text
    file = api.ok("GET", f"{night.path}/export", night.gm)
    made = api.ok("POST", "/api/tables/import", HOST_KEY, file)
    assert not api.ok("GET", f"/api/tables/{made['code']}/relay", made["token"])["relaying"]


def test_only_discords_own_origins_are_accepted(monkeypatch):
    """Reading an address sends nothing to it."""
    monkeypatch.setenv("SPOOKSHOW_RELAY_ORIGIN", "http://127.0.0.1:9/")
    hook = "/api/webhooks/1/a-B_c"
    pinned, own = "https://discord.com/api/v10/webhooks/1/a-B_c", "http://127.0.0.1:9"
    for origin in ("https://discord.com", "https://ptb.discordapp.com", own):
        for pasted in (f"{origin}{hook}", f" <{origin.upper()}{hook}/?wait=true>\n"):
            assert Webhook(pasted).url == (own + hook if origin == own else pinned)
    assert Webhook(f"https://discord.com{hook}?a=b&thread_id=7").url.endswith("c?thread_id=7")
    wrong = ["http://discord.com", "https://discord.com:8", "https://discord.com.example", ""]
    wrong += [
        "https://discord.com@a.example",
        "https://a.example\\@discord.com",
        "http://127.0.0.1",
    ]
    wrong += [
        "https://a.example/https://discord.com",
        "https://xdiscord.com",
        "http://127.0.0.1:90",
    ]
    ends = ("/../../x", "/messages/1", "?thread_id=1%26a", "\nHost: a")
    for pasted in [each + hook for each in wrong] + [f"https://discord.com{hook}{e}" for e in ends]:
        with pytest.raises(Refusal, match="not a Discord webhook"):
            Webhook(pasted)
