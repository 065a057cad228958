"""How much a picture may be, and how many are kept. docs/pictures.md lists them."""

MB = 10**6

LARGEST_UPLOAD = 40 * MB
# A phone's "50 megapixels" is a little over.
MOST_PIXELS = 52 * 10**6
LONGEST_SIDE = 30_000
LARGEST_ALBUM = 200 * MB
LARGEST_SHELF = 1000 * MB
MOST_IN_AN_ALBUM = 500
MOST_ON_THE_SHELF = 5000
# Outside the table's total, which would tell a player how much the GM has.
MOST_PORTRAITS_A_SEAT = 20
