"""The music. Every key holds D and A, the notes that the tuned effects are built on."""

from .boss import boss
from .fight import fight
from .sandbox import sandbox
from .title import title
from .waves import waves

SONGS = (title, fight, waves, boss, sandbox)
