"""The music. Every key holds D and A, the notes that the tuned effects are built on.

A fight's track is three loops: calm, fighting and climax. They have the same tempo and the same
chords, bar for bar, so the game can pass from one to another at any bar line.
client/ui/sound/music.c lists each track's tempo and length.
"""

from . import bulkhead, gantry, redshift, scrapline, slipstream
from .boss import boss
from .sandbox import sandbox
from .title import title

TRACKS = {
    "slipstream": slipstream.LOOPS,
    "scrapline": scrapline.LOOPS,
    "bulkhead": bulkhead.LOOPS,
    "redshift": redshift.LOOPS,
    "gantry": gantry.LOOPS,
    "title": (title,),
    "boss": (boss,),
    "sandbox": (sandbox,),
}
