"""A one-shot as a GM would jot it down, and the shelf's routes."""

from io import BytesIO

from PIL import Image
from typer.testing import CliRunner

from spookshow.cli import build_app
from tests.serving import HOST_KEY, bearer

MALL = """\
game: clowns
title: Mall Rats
scenes:
  - title: The car park
    text: Every car is a very small car.
  - title: The food court
    foes: [{kind: mime, count: 2}]
  - Santa's grotto
"""


def mall(**changes):
    scenes = {
        "car_park": {"title": "The car park", "text": "Every car is a very small car."},
        "food_court": {"title": "The food court", "foes": [{"kind": "mime", "count": 2}]},
        "grotto": {"title": "The grotto"},
    }
    return {"game": "clowns", "title": "Mall Rats", "scenes": scenes} | changes


def ask(api, method, path="", body=None):
    return api.call(method, f"/api/shelf{path}", HOST_KEY, body)


def ok(api, method, path="", body=None):
    response = ask(api, method, path, body)
    assert response.is_success, response.text
    return response.json()


def keep(api, document):
    return ok(api, "POST", "", {"document": document})


def send_file(api, content, path="/api/shelf/files", token=HOST_KEY):
    return api.http.post(path, content=content, headers=bearer(token))


def titles(api, query=""):
    return [each["title"] for each in ok(api, "GET", query)["entries"]]


def picture(api, colour="red", size=(40, 30)):
    """The id of a new picture on the shelf."""
    file = BytesIO()
    Image.new("RGB", size, colour).save(file, "PNG")
    return send_file(api, file.getvalue(), "/api/shelf/pictures").json()["picture"]


def illustrated(api):
    """The mall, with a backdrop, a handout and a clown with a portrait; and those pictures."""
    backdrop, rota, face = ids = [picture(api, each) for each in ("red", "green", "blue")]
    santa = {"name": "Mall Santa", "df": 8, "body": 6, "speed": 3, "face": face}
    document = mall(backdrop=backdrop, clowns=[santa], endings={"out": {"title": "Out"}})
    scenes = document["scenes"]
    scenes["car_park"] |= {"go": "food_court", "handouts": [{"picture": rota, "title": "Rota"}]}
    scenes["food_court"]["go"] = "grotto"
    scenes["grotto"] |= {"foes": ["Mall Santa"], "go": "out"}
    return document, ids


def all_stored(store):
    return list(store.db.iterdump())


def cli(*words):
    return CliRunner().invoke(build_app(), words)
