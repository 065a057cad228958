"""A one-shot as a GM would jot it down, and the shelf's routes."""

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
