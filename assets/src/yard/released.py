"""Rows 13 to 31 of the sheet. Stored maps and replays name these tiles by their places, so a
picture here may be restyled, but never moved, removed or given another meaning."""

from functools import partial

from .art import cargo, floors, habitat, lights, machines, markings, scaffold, ship, walls
from .atlas import Atlas, cut, flipped
from .paint.fields import Image


def put_released(atlas: Atlas) -> None:
    for picture, places in _pictures():
        for y, line in enumerate(places.split("/")):
            for x, place in enumerate(line.split()):
                if place != "_":
                    numbers = place.rstrip("hvd")
                    column, row = map(int, numbers.split("_"))
                    atlas.put(flipped(cut(picture, x, y), place[len(numbers) :]), column, row)


def _pictures() -> list[tuple[Image, str]]:
    """Each picture, and where each of its cells is stored, row by row, as a map would name it.

    A cell that is blank, or a mirror image of another, has no place.
    """
    foundry = partial(walls.wall, walls.FOUNDRY_WALL)
    house = partial(walls.wall, walls.HABITAT_WALL)
    return [
        (cargo.container(1, 3, 0x4F74A6), "6_23 / 9_23 / 12_23"),
        (cargo.container(1, 3, 0xA64B45), "12_22 / 13_22 / 1_23"),
        (cargo.container(3, 1, 0x43898C), "9_22 10_22 11_22"),
        (cargo.container(3, 1, 0xB5613C), "14_22 15_22 0_23"),
        (machines.switchgear(0x7C9184), "4_16"),
        (machines.switchgear(0xB8924E), "15_14"),
        (machines.valves(), "9_14"),
        (floors.boards(0), "4_14 5_14 / 10_14 11_14"),
        (floors.cast_iron(0), "13_18 14_18 / 5_18 6_18"),
        (floors.cast_iron(1), "15_18 1_19 / 7_18 2_19"),
        (floors.coolant_grille(0), "12_28"),
        (floors.heat_grille(0), "0_19"),
        (floors.paving(0), "8_14 7_14 / 11_13 10_13"),
        (floors.shielding(0), "14_28 15_28 / 10_28 11_28"),
        (floors.shielding(1), "0_29 / 13_28"),
        (floors.tread(0), "10_23 11_23 / 7_23 8_23"),
        (floors.turf(0), "7_15 8_15 / 6_15 5_15"),
        (habitat.cabin(), "1_13 2_13 3_13 / 12_13 13_13 14_13"),
        (habitat.planter(1), "0_13"),
        (habitat.planter(2), "9_15 10_15"),
        (habitat.stall(), "13_14 14_14"),
        (habitat.tree(2, False), "4_13 5_13 / 15_13 0_14"),
        (habitat.tree(3, True), "11_15 12_15 13_15 / 14_15 15_15 0_16 / 1_16 2_16 3_16"),
        (
            lights.round_pool(10, 0x4FE0C0, 0.46),
            "_ _ 8_30 9_30 10_30 / _ 11_30 12_30 13_30 14_30 / _ _ 15_30 0_31 1_31",
        ),
        (
            lights.round_pool(10, 0xFF7A2A, 0.42),
            "_ _ _ 8_21 9_21 / _ 10_21 11_21 12_21 13_21 / _ _ 14_21 15_21 0_22",
        ),
        (lights.round_pool(3, 0x4FE0C0, 0.3), "6_30 7_30"),
        (lights.round_pool(5, 0xFFB866, 0.3), "5_17 6_17 7_17 / _ 8_17 9_17"),
        (lights.wall_pool(0x7CCBF0), "2_30 3_30 / 4_30 5_30"),
        (lights.wall_pool(0xFFB866), "_ 1_17 2_17 / 3_17 4_17"),
        (machines.console(), "2_14 3_14"),
        (
            machines.crucible(),
            "7_19 8_19 9_19 10_19 / "
            "11_19 12_19 13_19 14_19 / 15_19 0_20 1_20 2_20 / 3_20 4_20 5_20 6_20",
        ),
        (machines.engine(), "13_23 14_23 15_23 / 0_24 1_24 2_24"),
        (machines.floodlight(), "4_15"),
        (machines.generator(), "2_23 3_23 / 4_23 5_23"),
        (machines.pillar(), "1_29"),
        (
            machines.reactor(),
            "2_29 3_29 4_29 5_29 / "
            "6_29 7_29 8_29 9_29 / 10_29 11_29 12_29 13_29 / 14_29 15_29 0_30 1_30",
        ),
        (machines.roof_dish(), "5_22 6_22 / 7_22 8_22"),
        (machines.roof_fans(), "1_22 2_22 / 3_22 4_22"),
        (machines.tank(), "3_18 4_18 / 11_18 12_18"),
        (markings.border(markings.lane_line(), 112), "15_27"),
        (markings.border(markings.lane_line(), 124), "14_27"),
        (markings.border(markings.lane_line(), 193), "5_28"),
        (markings.border(markings.lane_line(), 28), "13_27"),
        (markings.border(markings.verge(), 112), "14_16h"),
        (markings.border(markings.verge(), 116), "11_16"),
        (markings.border(markings.verge(), 4), "13_16h"),
        (markings.border(markings.verge(), 68), "12_16"),
        (markings.cable(), "14_20 15_20 0_21"),
        (markings.chevron(), "1_28d"),
        (markings.guide_light(), "6_28d"),
        (markings.hazard_strip(), "3_21v"),
        (markings.landing_pad(), "7_27 8_27 9_27 / _ 10_27 11_27"),
        (markings.numeral(0), "12_20 / 1_21"),
        (markings.numeral(1), "2_28 / 4_28"),
        (markings.numeral(2), "13_20 / 2_21"),
        (markings.numeral(7), "0_28 / 3_28"),
        (markings.oil(), "15_16v"),
        (markings.pickup_pad(), "11_17"),
        (markings.pipe_trench(), "12_27d"),
        (markings.rug(), "8_16 9_16 / _ 10_16"),
        (markings.scorch(), "5_21h 4_21h / 7_21h 6_21h"),
        (markings.scrap(), "0_17v"),
        (markings.spawn_pad(), "10_17"),
        (scaffold.conduit(), "7_16"),
        (scaffold.gantry(), "9_28d"),
        (scaffold.gantry_shadow(), "7_28d"),
        (scaffold.hoist(), "8_28"),
        (scaffold.ram(), "3_24"),
        (scaffold.solar_panel(), "5_16"),
        (scaffold.truss(), "6_16d"),
        (
            ship.ship(),
            "4_24 5_24 6_24 7_24 8_24 _ _ _ _ _ _ 9_24 / "
            "10_24 11_24 12_24 13_24 14_24 15_24 0_25 1_25 2_25 3_25 4_25 5_25 6_25 7_25 / "
            "8_25 9_25 10_25 11_25 12_25 13_25 14_25 15_25 0_26 1_26 2_26 3_26 4_26 5_26 / "
            "6_26 7_26 8_26 9_26 10_26 11_26 12_26 _ 13_26 14_26 15_26 0_27 1_27 / "
            "_ 2_27 3_27 4_27 5_27 _ _ _ _ _ _ 6_27",
        ),
        (foundry(1), "6_19"),
        (foundry(112), "9_20"),
        (foundry(116), "1_18"),
        (foundry(124), "0_18"),
        (foundry(16), "4_19"),
        (foundry(17), "5_19"),
        (foundry(193), "10_18"),
        (foundry(197), "11_20"),
        (foundry(199), "9_18"),
        (foundry(199, 0), "5_31"),
        (foundry(20), "3_19"),
        (foundry(241), "4_31"),
        (foundry(255), "3_31"),
        (foundry(28), "8_20"),
        (foundry(31), "2_31"),
        (foundry(4), "12_17"),
        (foundry(5), "7_31"),
        (foundry(64), "2_18"),
        (foundry(65), "7_20"),
        (foundry(68), "14_17"),
        (foundry(68, 0), "13_17"),
        (foundry(7), "8_18"),
        (foundry(71), "10_20"),
        (foundry(80), "6_31"),
        (foundry(92), "15_17"),
        (house(1), "6_14"),
        (house(16), "12_14"),
        (house(17), "1_14"),
        (house(20), "6_13"),
        (house(4), "2_15"),
        (house(5), "0_15"),
        (house(64), "1_15"),
        (house(65), "3_15"),
        (house(68), "7_13"),
        (house(68, 6), "8_13"),
        (house(80), "9_13"),
    ]
