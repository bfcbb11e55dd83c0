"""Training in the modes that are made of pieces."""

import pickle

import numpy as np
import pytest

import orbyard

MODES = ["teams", "capture", "control", "royale"]
THREATS = orbyard.CHANNELS.index("threats")


def still(worlds):
    return np.zeros((len(worlds), worlds.agents, len(orbyard.ACTION_PARTS)), int)


def start(mode, hall, agents=2, **rules):
    worlds = orbyard.Worlds(
        mode=mode, map=hall, agents=agents, bots=0, extras=orbyard.EXTRAS, rules=rules
    )
    worlds.reset(1)
    return worlds, worlds[0]


def rows(worlds, key, agent=0):
    listed = orbyard.named(worlds.observe().extras[key][0, agent])
    return listed[listed["present"] == 1]


def find(world, kind, hostile):
    return next(p for p in world.pieces() if (p.kind, p.hostile) == (kind, hostile))


def move_to(world, piece, agent=0):
    world.teleport(world.agent_id(agent), piece.x, piece.y)


def play(worlds, steps):
    """Returns each agent's rewards, summed."""
    return sum(worlds.step(still(worlds)).rewards[0].copy() for _ in range(steps)).tolist()


def test_a_batch_keeps_its_layout_and_has_only_the_extras_that_are_asked_for():
    assert list(orbyard.Worlds(mode="capture").reset().observation()) == ["features", "grid"]
    batch = orbyard.Worlds(3, agents=2, mode="capture", extras="hazards").reset()
    assert len(batch) == 6 and list(batch.observation()) == ["features", "grid", "hazards"]
    assert batch.extras["hazards"].shape == (3, 2, 4, 13)
    with pytest.raises(ValueError, match="'zones' is not one of: .*objectives, hazards"):
        orbyard.Worlds(extras=["zones"])


def test_a_capture_is_seen_and_rewards_the_whole_team(hall):
    worlds, world = start("capture", hall, agents=4)
    core = find(world, "item", hostile=True)
    move_to(world, core)
    assert play(worlds, 1) == [0] * 4
    far = rows(worlds, "objectives", agent=1)
    seen = rows(worlds, "objectives")
    own = seen[seen["carrying"] == 1][0]
    assert own[["item", "theirs", "carried", "distance"]].item() == (1, 1, 1, 0)
    assert far[far["carried"] == 1][["ours", "carrying"]].tolist() == [(1, 0)]
    assert find(world, "item", hostile=True).carrier == world.agent_id()
    move_to(world, find(world, "goal", hostile=False))
    assert play(worlds, 1) == [1, -1, 1, -1]
    assert worlds.tally("score").tolist() == [[5, 0, 0, 0]]


def test_a_zone_is_seen_being_taken_and_then_pays_each_second(hall):
    worlds, world = start("control", hall, zone_time=1)
    move_to(world, find(world, "zone", hostile=False))
    play(worlds, 15)
    mine, theirs = rows(worlds, "objectives"), rows(worlds, "objectives", agent=1)
    assert mine[0]["inside"] == 1 and 0 < mine[0]["progress"] == -theirs["progress"].min()
    assert len(mine) == sum(piece.kind == "zone" for piece in world.pieces())
    play(worlds, 30)
    assert play(worlds, 60) == [2, -2]


def test_only_the_other_teams_base_is_a_hazard(hall):
    worlds, world = start("teams", hall)
    assert not worlds.observe().grid[0, 0, THREATS].any()
    base = find(world, "hazard", hostile=True)
    move_to(world, base)
    (seen,) = rows(worlds, "hazards")
    assert seen[["inside", "active", "distance"]].item() == (1, 1, 0)
    assert np.hypot(seen["escape_x"], seen["escape_y"]) == pytest.approx(1)
    assert (seen["right"] - seen["left"]) * 32 == pytest.approx(base.width)
    assert worlds.observe().grid[0, 0, THREATS].sum() == round(base.width) * round(base.height)


@pytest.mark.parametrize("agents", [2, 7, 40])
def test_every_agent_is_in_a_royale(agents):
    worlds = orbyard.Worlds(mode="royale", agents=agents, bots=0)
    assert not orbyard.named(worlds.reset(1).features)["own"]["dead"].any()
    assert next(p.value for p in worlds[0].pieces() if p.label == "Standing") == agents


def test_a_royale_rewards_survival_and_a_squad_knows_its_own_from_afar(hall):
    worlds, world = start("royale", hall, agents=6, revive_time=1)
    for agent, x in enumerate([1.5, 58.5, 28.5, 29.5, 30.5, 31.5]):
        world.teleport(world.agent_id(agent), x, 2.5)
    seen = orbyard.named(worlds.observe().features)[0, 0]
    assert seen["allies"]["present"].tolist() == [1, 0] and not seen["opponents"]["present"].any()

    world.set_health(world.agent_id(1), 0)
    assert rows(worlds, "objectives")[["downed", "ours", "towards_x"]].tolist() == [(1, 1, 1)]
    assert len(rows(worlds, "objectives", agent=2)) == 0
    world.teleport(world.agent_id(0), 57.5, 2.5)
    assert play(worlds, 65) == [0] * 6 and len(rows(worlds, "objectives")) == 0

    for agent in (2, 3):
        world.set_health(world.agent_id(agent), 0)
    assert play(worlds, 1) == [2, 2, 0, 0, 2, 2] and not world.ended
    for agent in (4, 5):
        world.set_health(world.agent_id(agent), 0)
    assert play(worlds, 1) == [2, 2, 0, 0, 0, 0] and world.ended


def test_a_shot_of_a_squad_with_a_high_number_spares_its_own(tmp_path):
    np.savetxt(field := tmp_path / "field.csv", np.full((100, 100), "_"), "%s", ",")
    worlds, world = start("royale", field, agents=520, squad_size=2, spawn_shield=0)
    for entity in world.entities():
        if entity.kind == "character" and entity.y < 5 and entity.x < 25:
            world.teleport(entity.id, 50.5, 50.5)
    world.teleport(world.agent_id(518), 1.5, 1.5)
    world.teleport(world.agent_id(519), 3.5, 1.5)
    actions = still(worlds)
    actions[0, 518, orbyard.ACTION_PARTS.index("fire")] = 1
    for _ in range(8):
        worlds.step(actions)
        assert not worlds.tally("damage_taken")[0, 519]


def test_the_fallen_see_only_through_their_squad(hall):
    worlds, world = start("royale", hall, agents=6)
    for agent, x in enumerate([1.5, 58.5, 2.5, 3.5, 4.5, 57.5]):
        world.teleport(world.agent_id(agent), x, 2.5)
    world.set_health(world.agent_id(0), 0)
    for _ in range(30):  # It sees its own fall first.
        worlds.step(still(worlds))
    opponents = orbyard.named(worlds.step(still(worlds)).features)[0, 0]["opponents"]
    assert opponents["distance"].tolist() == [1, 0, 0, 0]


@pytest.mark.parametrize("mode", ["deathmatch", "teams"])
def test_the_limits_are_exact_unless_the_rules_say_otherwise(hall, mode):
    def steps_to_end(**rules):
        worlds, world = start(mode, hall, time_limit=1, **rules)
        return next(step for step in range(1, 99) if worlds.step(still(worlds)).terminated[0])

    assert (steps_to_end(), steps_to_end(overtime=120)) == (30, 45)
    assert start(mode, hall)[1].rule("scaled_limit") == 0


@pytest.mark.parametrize("mode", MODES)
def test_pieces_are_listed_apart_and_cannot_be_edited(hall, mode):
    worlds, world = start(mode, hall)
    assert {entity.kind for entity in world.entities()} <= {"character", "pickup"}
    assert (pieces := world.pieces())
    for edit in (world.remove, lambda id: world.teleport(id, 2.5, 2.5)):
        for piece in pieces:
            with pytest.raises(ValueError, match="piece of the mode"):
                edit(piece.id)
    assert world.pieces() == pieces


@pytest.mark.parametrize("mode", MODES)
def test_any_edits_leave_a_world_that_plays_and_copies(hall, mode):
    rules = {"vent_time": 8, "time_limit": 10}
    worlds = orbyard.Worlds(mode=mode, map=hall, agents=2, extras=orbyard.EXTRAS, rules=rules)
    worlds.reset(1)
    world, random = worlds[0], np.random.default_rng(1)
    for _ in range(40):
        chosen = random.choice([e.id for e in world.entities() if e.type == "bot"])
        match random.integers(4):
            case 0:
                world.remove(chosen)
                world.add_character(30.5, 5.5, "hunter")
            case 1:
                world.set_health(chosen, 50 * random.integers(2))
            case _:
                world.teleport(chosen, random.integers(11, 59) + 0.5, random.integers(19) + 0.5)
        twin, actions = pickle.loads(pickle.dumps(worlds)), still(worlds)
        for _ in range(10):
            ours, theirs = worlds.step(actions), twin.step(actions)
            np.testing.assert_equal((tuple(ours), ours.extras), (tuple(theirs), theirs.extras))
            assert all(np.abs(v).max() <= 1 for k, v in ours.observation().items() if k != "pixels")
        assert world.pieces() == twin[0].pieces()


def test_a_picture_shows_the_pieces(hall):
    def colour_at(mode, piece):
        return start(mode, hall)[1].render(None, 600, 200)[int(piece.y * 10), int(piece.x * 10)]

    for mode, kind, hostile in [("capture", "item", True), ("control", "zone", False)]:
        piece = find(start(mode, hall)[1], kind, hostile)
        assert (colour_at(mode, piece) != colour_at("sandbox", piece)).any()
