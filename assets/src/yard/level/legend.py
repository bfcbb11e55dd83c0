"""What the characters and names in a sketch stand for."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from ..art import cargo, deck, floors, habitat, lights, machines, markings, scaffold, ship, walls
from ..paint.fields import Image

Picture = Callable[[], Image]

GAP = " "
DECK = "."
GRATING = "="
SPAWN = "S"
PICKUP = "P"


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
    ",": Material(floors.tread, edging=markings.lane_line),
    ";": Material(floors.cast_iron, (0, 0, 1)),
    ":": Material(floors.shielding, (0, 0, 0, 0, 0, 0, 0, 1), edging=markings.verge),
    "-": Material(floors.paving),
    "_": Material(floors.boards, littered=False),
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


WARM_POOL, COOL_POOL, CORE_POOL, HEAT_POOL = 0xFFB866, 0x7CCBF0, 0x4FE0C0, 0xFF7A2A
WALLS = {
    "#": WallKind(walls.STEEL_WALL, walls.WARM_LAMP_FITTING, WARM_POOL, (2, 3, 4, 5, 7)),
    "$": WallKind(walls.STEEL_WALL, walls.COOL_LAMP_FITTING, COOL_POOL, (2, 3, 4, 7)),
    "%": WallKind(walls.FOUNDRY_WALL, walls.WARM_LAMP_FITTING, WARM_POOL, ()),
    "&": WallKind(walls.HABITAT_WALL, walls.WINDOW_FITTING, WARM_POOL, ()),
}

# A block of one letter is filled from its top left with pictures that fit, chosen at random.
PROPS: dict[str, tuple[Picture, ...]] = {
    "C": tuple(partial(cargo.container, 3, 1, livery) for livery in (0xB5613C, 0x43898C)),
    "I": tuple(partial(cargo.container, 1, 3, livery) for livery in (0xA64B45, 0x4F74A6)),
    "x": (partial(cargo.crate, 0xB8924E), partial(cargo.crate, 0x7C9184)),
    "o": (cargo.drums,),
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
}

# The light that a prop casts on the floor, centred on it.
GLOWS: dict[str, Picture] = {
    "l": partial(lights.round_pool, 5, WARM_POOL, 0.3),
    "i": partial(lights.round_pool, 3, CORE_POOL, 0.3),
    "R": partial(lights.round_pool, 10, CORE_POOL, 0.46),
    "F": partial(lights.round_pool, 10, HEAT_POOL, 0.42),
}
ROOF_UNITS: tuple[Picture, ...] = (machines.roof_fans, machines.roof_fans, machines.roof_dish)
PADS: dict[str, Picture] = {SPAWN: markings.spawn_pad, PICKUP: markings.pickup_pad}
LITTER: tuple[Picture, ...] = (markings.oil, markings.oil, markings.scrap, markings.scorch)

# The pictures that a sketch may place by name, and the layer that each goes on.
DRESSING: dict[str, tuple[str, Picture]] = {
    "ship": ("under", ship.ship),
    "truss": ("under", scaffold.truss),
    "conduit": ("under", scaffold.conduit),
    "ram": ("under", scaffold.ram),
    "solar": ("under", scaffold.solar_panel),
    "pad": ("paint", markings.landing_pad),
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
