"""A file for each group of routes, with a `router`. All are found and served.

A route stays closed until it depends on one of `spookshow.web.doors`.
A file may also have `after_change(room)`, which is called whenever any room changes.
"""
