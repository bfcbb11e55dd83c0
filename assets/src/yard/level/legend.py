"""What the characters and names in a sketch stand for."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from ..art import (
    cargo,
    deck,
    floors,
    foundry,
    grounds,
    habitat,
    lights,
    machines,
    markings,
    quarry,
    scaffold,
    ship,
    walls,
)
from ..paint.fields import Image

Picture = Callable[[], Image]

PIT = " "
DECK = "."
ROAD = ","
WALL = "#"
GRATING = "="
SPAWN = "S"
PICKUP = "P"
CRATE = "x"
BARREL = "o"
TELEPORTERS = "12345678"  # the two cells that have one digit are a pair
BELTS = {"↑": "up", "→": "right", "↓": "down", "←": "left"}

# The cells that the game draws itself, and the word that each has in a map's CSV file.
KINDS = {
    PIT: "pit",
    CRATE: "crate",
    BARREL: "barrel",
    "*": "steam",
    **BELTS,
    **dict.fromkeys(TELEPORTERS, "teleporter"),
}


@dataclass(frozen=True)
class Material:
    plate: Callable[[int], Image]
    variants: tuple[int, ...] = (0,)  # drawn from evenly, so a repeat makes one more common
    staggered: bool = False
    edging: Picture | None = None  # laid where it meets another material
    littered: bool = True


MATERIALS = {
    DECK: Material(deck.large_plate, (0, 0, 7, 7, 1, 2, 3, 4, 5, 6), staggered=True),
    GRATING: Material(lambda _: deck.grating(), littered=False),
    ROAD: Material(floors.tread, edging=markings.lane_line),
    ";": Material(floors.cast_iron, (0, 0, 1)),
    ":": Material(floors.shielding, (0, 0, 0, 0, 0, 0, 0, 1), edging=markings.verge),
    "-": Material(floors.paving),
    "_": Material(floors.boards, littered=False),
    "+": Material(floors.boards, (1,), littered=False),
    "^": Material(floors.turf, edging=markings.verge, littered=False),
    "!": Material(floors.heat_grille, littered=False),
    "~": Material(floors.coolant_grille, littered=False),
}


@dataclass(frozen=True)
class WallKind:
    style: walls.WallStyle
    lamp: int
    lamp_colour: int
    fittings: tuple[int, ...]
    lamp_spacing: int = 1  # a lamp is only in a column that is a multiple of this


WARM_POOL, COOL_POOL, CORE_POOL, HEAT_POOL = 0xFFB866, 0x7CCBF0, 0x4FE0C0, 0xFF7A2A
FROST_POOL, LEAF_POOL = 0x8FA8FF, 0xC8E890
WALLS = {
    WALL: WallKind(walls.STEEL_WALL, walls.WARM_LAMP_FITTING, WARM_POOL, (2, 3, 4, 5, 7)),
    "$": WallKind(walls.STEEL_WALL, walls.COOL_LAMP_FITTING, COOL_POOL, (2, 3, 4, 7)),
    "%": WallKind(walls.FOUNDRY_WALL, walls.WARM_LAMP_FITTING, WARM_POOL, ()),
    "&": WallKind(walls.HABITAT_WALL, walls.WINDOW_FITTING, WARM_POOL, ()),
}


@dataclass(frozen=True)
class Look:
    """What the symbols of floors and walls stand for in one sketch, and what litters it."""

    materials: dict[str, Material]
    walls: dict[str, WallKind]
    litter: tuple[Picture, ...]


def _look(ground: Material, road: Material, wall: WallKind, *litter: Picture) -> Look:
    return Look(MATERIALS | {DECK: ground, ROAD: road}, WALLS | {WALL: wall}, litter)


LOOKS = {
    "shipyard": Look(MATERIALS, WALLS, (markings.oil, markings.oil, markings.scrap)),
    "foundry": _look(
        Material(grounds.firebrick),
        Material(floors.cast_iron, (0, 0, 1)),
        WallKind(walls.FURNACE_WALL, walls.FIREBOX_FITTING, HEAT_POOL, (), 2),
        markings.scrap,
        foundry.slag,
        foundry.slag,
    ),
    "comet": _look(
        Material(grounds.regolith),
        Material(grounds.ice, edging=quarry.rime, littered=False),
        WallKind(walls.ICE_WALL, walls.CRYSTAL_FITTING, FROST_POOL, ()),
        quarry.crater,
        quarry.pebbles,
        quarry.pebbles,
    ),
    "garden": _look(
        Material(grounds.flagstones),
        Material(floors.turf, littered=False),
        WallKind(walls.HEDGE_WALL, walls.WARM_LAMP_FITTING, LEAF_POOL, (), 6),
        habitat.leaves,
    ),
}

# A block of one letter is filled from its top left with pictures that fit, chosen at random.
PROPS: dict[str, tuple[Picture, ...]] = {
    "C": tuple(partial(cargo.container, 3, 1, livery) for livery in (0x43898C, 0x4F74A6)),
    "I": tuple(partial(cargo.container, 1, 3, livery) for livery in (0x43898C, 0x4F74A6)),
    "j": (partial(machines.switchgear, 0x7C9184),),
    "v": (machines.valves,),
    "T": (machines.tank,),
    "G": (machines.generator,),
    "E": (machines.engine,),
    "l": (machines.floodlight,),
    "i": (machines.pillar,),
    "K": (machines.console,),
    "R": (machines.reactor,),
    "F": (machines.crucible,),
    "p": (partial(habitat.planter, 1),),
    "L": (partial(habitat.planter, 2),),
    "Y": (partial(habitat.tree, 2, False),),
    "B": (partial(habitat.tree, 3, True),),
    "M": (habitat.stall,),
    "H": (habitat.cabin,),
    "U": (foundry.furnace,),
    "N": (foundry.rollers,),
    "A": (quarry.crystals,),
    "D": (quarry.dish,),
}

# The light that a prop casts on the floor, centred on it.
GLOWS: dict[str, Picture] = {
    "l": partial(lights.round_pool, 5, WARM_POOL, 0.3),
    "i": partial(lights.round_pool, 3, CORE_POOL, 0.3),
    "R": partial(lights.round_pool, 10, CORE_POOL, 0.46),
    "F": partial(lights.round_pool, 10, HEAT_POOL, 0.42),
    "U": partial(lights.round_pool, 6, HEAT_POOL, 0.34),
    "A": partial(lights.round_pool, 6, FROST_POOL, 0.34),
}
ROOF_UNITS: tuple[Picture, ...] = (machines.roof_fans, machines.roof_fans, machines.roof_dish)
PADS: dict[str, Picture] = {SPAWN: markings.spawn_pad, PICKUP: markings.pickup_pad}

# The pictures that a sketch may place by name, and the layer that each goes on.
DRESSING: dict[str, tuple[str, Picture]] = {
    "ship": ("under", ship.ship),
    "truss": ("under", scaffold.truss),
    "conduit": ("under", scaffold.conduit),
    "ram": ("under", scaffold.ram),
    "solar": ("under", scaffold.solar_panel),
    "pad": ("paint", markings.landing_pad),
    "pitch": ("paint", markings.pitch),
    "rug": ("paint", markings.rug),
    "hazard": ("paint", markings.hazard_strip),
    "chevron": ("paint", markings.chevron),
    "trench": ("paint", markings.pipe_trench),
    "cable": ("paint", markings.cable),
    "scorch": ("paint", markings.scorch),
    **{str(digit): ("paint", partial(markings.numeral, digit)) for digit in markings.NUMERALS},
    "guide": ("fixtures", markings.guide_light),
    "shade": ("fixtures", scaffold.gantry_shadow),
    "gantry": ("over", scaffold.gantry),
    "hoist": ("over", scaffold.hoist),
}
