"""The sky: the stars, and the planet of each look."""

from collections.abc import Callable

import numpy as np

from ..paint.fields import Colour, Field, Image, mix, noise, ramp, rgb, smooth, to_image

SKY_SIZE = 1024
PLANET_SIZE = 768
PLANET_RADIUS = 0.88  # of the half width; the atmosphere takes the rest
SUN = np.array([-0.62, -0.58, 0.53])
GLOBE_TEXELS = 1024
DAYLIGHT = np.array([0.4, 0.47, 0.6])  # dim and blue, so that it recedes behind the deck


def stars() -> Image:
    def clouds(size: float, seed: int) -> Field:
        return noise(SKY_SIZE, SKY_SIZE, size, seed, 1.0)

    dust = smooth(clouds(260, 3), 2.4, -1.6)
    sky = rgb(0x05070F) + (smooth(clouds(900, 1), -1, 2.6) * dust)[..., None] * rgb(0x15102B)
    sky += (smooth(clouds(700, 2), -0.6, 2.8) * dust)[..., None] * rgb(0x061A26)
    chance = np.random.RandomState(4)
    for count, radius, brightness in ((2600, 0.55, 0.3), (380, 0.75, 0.6), (34, 1.15, 0.85)):
        for _ in range(count):
            tint = mix(rgb(0xA8C4FF), rgb(0xFFE2C0), np.array(chance.uniform() ** 2))
            x, y = chance.uniform(0, SKY_SIZE, 2)
            _add_star(sky, x, y, radius, tint * brightness * chance.uniform(0.4, 1))
    return to_image(sky, np.ones(sky.shape[:2]))[..., :3]


def _add_star(sky: Colour, x: float, y: float, radius: float, colour: Colour) -> None:
    columns, rows = np.arange(-12, 13) + int(x), np.arange(-12, 13) + int(y)
    distance = np.hypot(columns[None, :] - x, rows[:, None] - y) / radius
    light = np.exp(-(distance**2) / 2) + 0.1 * np.exp(-distance / 2.5)
    sky[np.ix_(rows % SKY_SIZE, columns % SKY_SIZE)] += light[..., None] * colour


def _sample(texture: Field, u: Field, v: Field) -> Field:
    """Bilinear look-up in a texture that repeats every 1."""
    x, y = u * GLOBE_TEXELS, v * GLOBE_TEXELS
    column, row = np.floor(x).astype(int), np.floor(y).astype(int)
    total = np.zeros_like(x)
    for dx in (0, 1):
        for dy in (0, 1):
            weight = (1 - abs(x - column - dx)) * (1 - abs(y - row - dy))
            total += weight * texture[(row + dy) % GLOBE_TEXELS, (column + dx) % GLOBE_TEXELS]
    return total


def _globe(u: Field, v: Field) -> tuple[Colour, Field]:
    """The daylight colour of sea, land and cloud, and the brightness of the towns by night."""

    def layer(
        size: float, seed: int, roughness: float, du: Field | float = 0, dv: Field | float = 0
    ) -> Field:
        return _sample(noise(GLOBE_TEXELS, GLOBE_TEXELS, size, seed, roughness), u + du, v + dv)

    altitude = layer(420, 11, 1.0) - 0.45
    land = smooth(altitude, 0, 0.04)
    sea = mix(rgb(0x12386E), rgb(0x2B8CA6), smooth(altitude, -0.6, 0.1) ** 2)
    ground = mix(rgb(0x4C7A55), rgb(0xC09A66), smooth(altitude + 0.4 * layer(120, 12, 1.2), 0, 1.3))
    relief = 1 + 0.7 * (layer(420, 11, 1.0, 0.002, 0.002) - 0.45 - altitude)
    colour = mix(sea, ground * relief[..., None], land)
    wind_u, wind_v = 0.03 * layer(330, 13, 0.5), v * 0.7 + 0.022 * layer(330, 14, 0.5)
    shade = smooth(layer(200, 15, 1.12, wind_u - 0.003, wind_v - 0.004), 0.1, 1.5)
    cloud = smooth(layer(200, 15, 1.12, wind_u, wind_v), 0.1, 1.7)
    colour = mix(colour * (1 - 0.4 * shade)[..., None], rgb(0xEEF2F8), cloud * 0.92)
    towns = smooth(layer(5, 16, 1.0) + 0.7 * layer(70, 17, 1.0), 1.6, 3.2) * land * (1 - cloud)
    return colour, towns


def _ocean_planet() -> Image:
    axis = ((np.arange(PLANET_SIZE) + 0.5) / PLANET_SIZE * 2 - 1) / PLANET_RADIUS
    x, y = np.meshgrid(axis, axis)
    radius = np.hypot(x, y)
    z = np.sqrt(np.clip(1 - radius**2, 0, 1))
    facing = (x * SUN[0] + y * SUN[1] + z * SUN[2]) / np.maximum(radius, 1)
    # A stereographic projection foreshortens towards the limb and has no pole in view.
    surface, towns = _globe(
        (0.9 * x + 0.44 * y) / (1 + z) * 0.5, (0.9 * y - 0.44 * x) / (1 + z) * 0.5
    )
    dusk = mix(rgb(0xFF9E70), rgb(0xFFFFFF), smooth(facing, 0, 0.35))
    colour = surface * (dusk * ramp(facing, -0.06, 1)[..., None] ** 0.8 * DAYLIGHT + rgb(0x0C1220))
    colour += (towns * smooth(facing, 0.1, -0.1))[..., None] * rgb(0xD09850)
    air, daylight = rgb(0x6FB4F4), 0.08 + 0.92 * smooth(facing, -0.35, 0.6)
    colour = mix(colour, air, (0.06 + 0.8 * (1 - z) ** 2.6) * daylight)
    body = ramp(radius, 1.002, 0.998)
    halo = np.exp(-np.maximum(radius - 1, 0) * 34) * smooth(radius, 1.13, 1.04) * daylight * 0.85
    alpha = body + (1 - body) * halo
    return to_image(mix(air, colour, body / np.maximum(alpha, 1e-6)), alpha)


def _ball(
    size: float, surface: Callable[[Field, Field], tuple[Colour, Colour]], air: int
) -> tuple[Colour, Field]:
    """The straight colour and the alpha of a globe whose radius is `size` of the half width.

    `surface` gives the colour that the sun shows at each point of the disc, and its own light.
    """
    x, y = _disc(size)
    radius = np.hypot(x, y)
    z = np.sqrt(np.clip(1 - radius**2, 0, 1))
    facing = (x * SUN[0] + y * SUN[1] + z * SUN[2]) / np.maximum(radius, 1)
    albedo, glow = surface((0.92 * x + 0.39 * y) / (1 + z), (0.92 * y - 0.39 * x) / (1 + z))
    colour = albedo * (0.1 + 0.52 * ramp(facing, -0.1, 1))[..., None] + glow
    daylight = 0.15 + 0.85 * smooth(facing, -0.35, 0.6)
    colour = mix(colour, rgb(air), 0.6 * (1 - z) ** 3 * daylight)
    body = ramp(radius, 1.003, 0.997)
    halo = np.exp(-np.maximum(radius - 1, 0) * 34) * smooth(radius, 1.13, 1.04) * daylight * 0.6
    alpha = body + (1 - body) * halo
    return mix(rgb(air), colour, body / np.maximum(alpha, 1e-6)), alpha


def _disc(size: float) -> list[Field]:
    axis = ((np.arange(PLANET_SIZE) + 0.5) / PLANET_SIZE * 2 - 1) / size
    return list(np.meshgrid(axis, axis))


def _texture(size: float, seed: int, roughness: float, u: Field, v: Field) -> Field:
    return _sample(noise(GLOBE_TEXELS, GLOBE_TEXELS, size, seed, roughness), u / 2, v / 2)


def _molten_planet() -> Image:
    def surface(u: Field, v: Field) -> tuple[Colour, Colour]:
        crust = _texture(260, 21, 0.85, u, v)
        heat = smooth(_texture(500, 22, 0.6, u, v), -1, 1.6)
        rivers = (smooth(abs(crust), 0.12, 0) * 0.6 + smooth(abs(crust), 0.7, 0) * 0.25) * heat
        rock = mix(rgb(0x180E0E), rgb(0x38201C), smooth(crust, -2, 2))
        return rock, rivers[..., None] * rgb(0x70220A)

    return to_image(*_ball(0.8, surface, 0xB8562C))


def _ringed_planet() -> Image:
    def surface(u: Field, v: Field) -> tuple[Colour, Colour]:
        latitude = v * (1 - 0.35 * u**2) + 0.014 * _texture(140, 31, 0.55, u * 0.5, v)
        bands = _texture(110, 32, 0.9, u * 0, latitude)
        return mix(rgb(0x14304A), rgb(0x4C8098), smooth(bands, -2, 2.4)), rgb(0x04030C)

    size = 0.48
    colour, alpha = _ball(size, surface, 0x4C88B0)
    x, y = _disc(size)
    along, across = 0.92 * x + 0.39 * y, 0.92 * y - 0.39 * x
    orbit = np.hypot(along, across / 0.3)
    grooves = smooth(_texture(40, 33, 1.0, orbit * 0.6, orbit * 0.0), -2, 1.5)
    ring = smooth(orbit, 1.28, 1.34) * smooth(orbit, 2.04, 1.96) * (0.15 + 0.55 * grooves)
    ring *= np.where(across < 0, 1 - alpha, 1)
    dust = rgb(0x3E5668) * (1 - 0.55 * smooth(along, -0.6, 1.4))[..., None]
    together = alpha + ring * (1 - alpha)
    return to_image(mix(colour, dust, ring / np.maximum(together, 1e-6)), together)


def _jade_planet() -> Image:
    def surface(u: Field, v: Field) -> tuple[Colour, Colour]:
        wind = 0.12 * _texture(330, 41, 0.5, u, v), 0.08 * _texture(330, 42, 0.5, u, v)
        cloud = _texture(240, 43, 0.8, u * 0.6 + wind[0], v + wind[1])
        return mix(rgb(0x1A5650), rgb(0xA4BC94), smooth(cloud, -1.4, 2.6)), rgb(0x020806)

    return to_image(*_ball(0.66, surface, 0x6CC0A0))


# The keys are the names that common/map/theme.c gives the looks.
PLANETS: dict[str, Callable[[], Image]] = {
    "shipyard": _ocean_planet,
    "foundry": _molten_planet,
    "comet": _ringed_planet,
    "garden": _jade_planet,
}
