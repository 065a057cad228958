"""What whoever runs a table must be told of its tunnel or its relay."""

import secrets
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Notice:
    text: str
    # So that dismissing it does not dismiss the same trouble next time.
    id: str = field(default_factory=lambda: secrets.token_hex(4), compare=False)
