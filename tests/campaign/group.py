"""A GM, two players with a PC each, and a stage."""

from tests.serving import bearer

NPC = {"do": "add_character", "role": "npc", "blurb": "Keeps bees.", "items": ["smoker"]}


class Group:
    def __init__(self, api, game="clowns"):
        self.api, self.game = api, game
        self.code, self.gm = api.table(game)
        self.path = f"/api/tables/{self.code}"
        self.ann, self.ben = api.join(self.code, "Ann"), api.join(self.code, "Ben")
        self.stage = api.stage(self.code, self.gm)
        self.send({"do": "add_ready_made", "name": "Ada"}, self.ann)
        self.send({"do": "add_ready_made", "name": "Bo"}, self.ben)

    @property
    def room(self):
        return self.api.rooms.find(self.code)

    def send(self, command, token=None):
        return self.api.send(self.code, token or self.gm, command)

    def call(self, method, route, token, body=None):
        return self.api.call(method, f"{self.path}/{route}", token, body)

    def get(self, route, token, **query):
        response = self.api.http.get(f"{self.path}/{route}", params=query, headers=bearer(token))
        assert response.is_success, response.text
        return response.json() if "json" in response.headers["content-type"] else response.text

    def write(self, token, title, **fields):
        return self.api.ok("POST", f"{self.path}/notebook", token, {"title": title, **fields})

    def found(self, token, search="", **query):
        """The titles, names and lines that the notebook shows."""
        found = self.get("notebook", token, search=search, **query)
        parts = (("notes", "title"), ("offstage", "name"), ("story", "text"))
        return [each[key] for part, key in parts for each in found[part]]

    def member(self, name):
        cast = self.api.view(self.code, self.gm)["cast"]
        return next((each for each in cast if each["name"] == name), None)

    def upload(self, token, file):
        return self.api.http.post(f"{self.path}/guests", content=file, headers=bearer(token))
