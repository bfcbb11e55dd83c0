"""The shared colours. All are muted: saturated light belongs to shots and pickups."""

from ..paint.fields import rgb

INK = rgb(0x0E121B)
DARK_STEEL = rgb(0x2A3140)
STEEL = rgb(0x5C687C)
LIGHT_STEEL = rgb(0x97A4B5)
ENAMEL = rgb(0xCDD0CE)
YELLOW = rgb(0xD2A443)
ORANGE = rgb(0xC46E3A)
RUST = rgb(0x6E4630)
COPPER = rgb(0xA8734C)
TEAL = rgb(0x3F8C8E)

WARM_LAMP = rgb(0xFFCE8A)
COOL_LAMP = rgb(0x8FD4EE)
CORE_LIGHT = rgb(0x62DCC0)
FROST_LIGHT = rgb(0xA4B8FF)
EMBER = rgb(0xF07A2E)
