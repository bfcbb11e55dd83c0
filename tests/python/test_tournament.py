"""Tournaments, from the ratings up to the command line."""

import json
import os
import random
import re
import shlex
import signal
import subprocess
import sys
import threading
from html.parser import HTMLParser
from pathlib import Path

import numpy as np
import pytest
from harness import BIN, ROOT, wait_until

from orbyard.tournament import command_line, files, ratings, referee
from orbyard.tournament.conditions import prepare
from orbyard.tournament.model import Conditions, Entrant, Match, Result, schedule
from orbyard.tournament.player import LOG_END_BYTES
from orbyard.tournament.time_bank import TimeBank, Usage

BRIEF = {"time_limit": "2", "overtime": "0", "warmup_time": "0"}
PYTHON = shlex.quote(sys.executable)
CHASER = f"{PYTHON} -S {shlex.quote(str(ROOT / 'examples' / 'chaser.py'))}"
IDLE = "builtin:idle"


def answering(views, pause=":"):
    """A shell command that answers so many views."""
    return f"read -r _; for _ in $(seq {views}); do read -r _ || exit; {pause}; echo {{}}; done"


@pytest.fixture
def play(programs, tmp_path):
    def play(first, second, bank=30, conditions=None):
        match = Match(1, 1, (Entrant("first", first), Entrant("second", second)))
        conditions = conditions or Conditions(BRIEF, bank, 1 / 30)
        return referee.play(match, conditions, tmp_path / "match", threading.Event())

    return play


@pytest.fixture
def tournament(programs, python_environment):
    def tournament(*arguments):
        # The programs that it starts must not inherit a sanitizer's runtime.
        script = "import os; os.environ.pop('LD_PRELOAD', 0); import orbyard.tournament.__main__"
        return programs.launch([sys.executable, "-c", script, *arguments], env=python_environment)

    return tournament


def processes_marked(mark):
    def is_marked(file):
        try:
            return mark.encode() in file.read_bytes()
        except OSError:
            return False

    return [file.parent.name for file in Path("/proc").glob("[0-9]*/environ") if is_marked(file)]


def test_each_pair_plays_each_seed_from_both_sides():
    entrants = [Entrant(name, IDLE) for name in "cab"]
    matches = schedule(entrants, [4, 5])
    played = sorted((m.seed, m.entrants[0].name, m.entrants[1].name) for m in matches)
    assert played == [(seed, a, b) for seed in (4, 5) for a in "abc" for b in "abc" if a != b]
    assert matches == schedule(reversed(entrants), [4, 5])


def test_ratings_find_the_strengths_that_made_the_results():
    true = np.array([1900, 1600, 1500, 1350, 1150])
    chance = 1 / (1 + 10 ** ((true[None, :] - true[:, None]) / 400))
    won = np.triu(np.random.default_rng(1).binomial(2000, chance), 1)
    found, errors = ratings.fit((won + np.triu(2000 - won, 1).T).astype(float))
    assert (abs(found - true) < 3 * errors).all() and (errors < 10).all()


@pytest.mark.parametrize("seed", range(10))
def test_the_ranking_follows_the_points_in_any_order_of_matches(seed):
    chance = random.Random(seed)
    names = [f"bot{number}" for number in range(chance.randint(2, 12))]
    matches = schedule([Entrant(name, IDLE) for name in names], range(chance.randint(1, 30)))
    upsets = chance.choice([0, 0.5])  # With none, the best never loses and the worst never wins.
    results = [
        Result(m, chance.choice([0, 1, None]))
        if chance.random() < upsets
        else Result(m, m.entrants.index(min(m.entrants)))
        for m in matches
    ]
    ranking = ratings.rank(names, results)
    points = [2 * each.wins + each.draws for each in ranking]
    assert points == sorted(points, reverse=True) and sum(points) == 2 * len(matches)
    assert np.mean([each.rating for each in ranking]) == pytest.approx(1500, abs=0.1)
    chance.shuffle(results)
    assert ratings.rank(names[::-1], results) == ranking


@pytest.mark.parametrize(
    ("usage", "left"),
    [(Usage(0, 0), 7), (Usage(0.5, 3.5), 10), (Usage(2, 2), 9), (Usage(9, 30), 7)],
    ids=["asleep", "starved", "sharing a processor", "many busy threads"],
)
def test_a_busy_machine_costs_no_time_but_sleep_and_work_do(usage, left):
    bank = TimeBank(10, 0.5, lambda: usage)
    bank.charge(0, 100)  # It is full already, so this saves nothing up.
    bank.charge(4, 2)
    assert bank.left == left


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("true", "exited before"),
        ("no-such-program", "could not be found"),
        (f"{answering(59)}; ulimit -c 0; kill -SEGV $$", "crashed with SIGSEGV"),
        (
            "yes some words that were meant for standard error",
            "flooded its output with over a megabyte",
        ),
        ("yes {}", "views that it had not read"),
        ("yes {} & cat >/dev/null", "views that it had not read"),
        ("cat /dev/zero >&2", "flooded its log"),
        ("connect:exit 3", "crashed with status 3"),
    ],
)
def test_a_fault_forfeits_with_its_reason(play, tmp_path, command, reason):
    result = play(command, IDLE)
    assert result.winner == 1 and list(result.forfeits) == [0] and reason in result.forfeits[0]
    log = (tmp_path / "match" / "player-1.txt").read_bytes()
    assert reason.encode() in log and len(log) < 2 * LOG_END_BYTES + 500


@pytest.mark.parametrize(
    ("command", "reason"),
    [(f"{answering(5)}; sleep 600", "no answer to view 6"), (answering(99, "sleep 0.2"), "slow")],
)
def test_time_runs_out_for_the_one_that_is_waited_for(play, command, reason):
    result = play(answering(99), command, bank=1)
    assert result.winner == 0 and list(result.forfeits) == [1] and reason in result.forfeits[1]


@pytest.mark.parametrize(("views", "forfeits"), [((3, 4), [0]), ((4, 3), [1]), ((3, 3), [0, 1])])
def test_only_the_earliest_fault_forfeits_whichever_is_seen_first(play, tmp_path, views, forfeits):
    first, second = (
        f"if mkdir {tmp_path}/{side}; then {answering(count)}; else {answering(99)}; fi"
        for side, count in enumerate(views)
    )  # Each fails only the first time that it is started.
    result = play(f"{first}; sleep 0.1", second)
    assert sorted(result.forfeits) == forfeits
    assert [side for side in (0, 1) if result.outcome(side) == "losses"] == forfeits


def test_a_broken_entrant_does_not_win_because_its_rival_failed_first(play, tmp_path):
    result = play(f"{answering(50)}; echo late >&2; exit 7", "true")
    assert [result.outcome(side) for side in (0, 1)] == ["losses", "losses"]
    assert "idle bot" in result.forfeits[0] and "status 7" in result.forfeits[0]
    assert (tmp_path / "match" / "player-1.txt").read_text().startswith("late\n")


@pytest.mark.parametrize("extra", ["{}", "%20000s."], ids=["a second command", "a long print"])
def test_untidy_output_is_no_flood(play, extra):
    assert not play(f"while read -r _; do printf '{{}}\\n{extra}\\n'; done", IDLE).forfeits


def test_a_crash_after_the_last_view_of_play_costs_nothing(play, tmp_path):
    result = play(f"{answering(60)}; echo goodbye >&2; exit 1", IDLE)
    assert (result.winner, result.forfeits, result.scores) == (None, {}, (0, 0))
    assert (tmp_path / "match" / "player-1.txt").read_text().startswith("goodbye\n")


def test_the_manuals_policy_enters_and_one_with_another_name_forfeits(
    play, tmp_path, python_environment
):
    manual = (ROOT / "docs" / "tournaments.md").read_text()
    (script := tmp_path / "policy.py").write_text(re.search(r"(?s)```python\n(.*?)```", manual)[1])
    variables = shlex.join(f"{name}={value}" for name, value in python_environment.items())
    result = play(f"connect:env {variables} {PYTHON} {shlex.quote(str(script))}", IDLE)
    assert not result.forfeits
    assert {row["name"] for row in result.round["standings"]} == {"1 first", "2 second"}
    result = play(IDLE, f"connect:{shlex.quote(str(BIN / 'orbyard-bot'))} $ORBYARD_ADDRESS")
    assert result.winner == 0 and "ORBYARD_NAME" in result.forfeits[1]


@pytest.mark.parametrize("delay", [0, 0.7])
def test_an_entrant_cannot_take_its_rivals_seat(play, delay):
    bot = f"{shlex.quote(str(BIN / 'orbyard-bot'))} $ORBYARD_ADDRESS --rounds=1 --brain=idle"
    honest = f'{bot} --name="$ORBYARD_NAME"'
    thief = f"connect:(sleep {delay}; {bot} --name='2 impostor') & {honest}"
    result = play(thief, f"connect:sleep 1.4; {honest}")
    names = {row["name"] for row in result.round["standings"]} if result.round else None
    assert list(result.forfeits) == [0] or names == {"1 first", "2 second"}


@pytest.mark.parametrize("mode", ["capture", "royale"])
def test_an_entrants_copies_are_one_team_however_the_mode_deals_them(play, mode):
    conditions = prepare(Conditions({"mode": mode, **BRIEF}, 30, 1 / 30), team_size=2)
    rows = play(IDLE, IDLE, conditions=conditions).round["standings"]
    pairs = {(row["name"].split()[1], row["team"]) for row in rows}
    assert len(rows) == 4 and len(pairs) == len({team for _, team in pairs}) == 2


def test_where_one_of_the_servers_bots_wins_the_better_placed_entrant_does():
    places = [("Rivet", 9), ("2 b", 4), ("1 a", 3)]
    rows = [
        {"name": name, "team": "none", "rank": rank, "score": score}
        for rank, (name, score) in enumerate(places, 1)
    ]
    round = {"winner": "Rivet", "outcome": "won", "scores": {}, "standings": rows}
    assert referee.judge(round, (0, 1)) == (1, (3, 4))


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.links, self.ids, self.text = set(), set(), set(), ""
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.links |= {value for key, value in attributes if key in ("href", "src")}
        self.ids |= {f"#{value}" for key, value in attributes if key == "id"}

    def handle_data(self, data):
        self.text += data


def test_the_same_entrants_give_the_same_results_and_names_stay_text(tournament, tmp_path):
    name = '../"><script>$(id)\x1b[2J\udcff'
    entrants = [f"{name}={CHASER}", "hard=builtin:hard"]
    options = ["--json", "results.json", "--seeds", 1, "--map", "crucible"]
    options += ["--set=score_limit=1", "--set=health=10", "--set=warmup_time=0"]
    (file := tmp_path / "results.json").write_text(older := '{"ranking": []}')
    texts = []
    for arguments in ([*options, *entrants], [*entrants[::-1], "--jobs", 1, *options]):
        run = tournament(*arguments)
        assert run.wait() == 0, run.stderr
        assert "\x1b" not in run.stdout + run.stderr and "sandbox" in run.stderr
        texts.append(file.read_text())
    assert texts[0] == texts[1]
    assert [path.read_text() for path in tmp_path.glob("results-2*.json")] == [older]

    results = json.loads(texts[0])
    assert {each["name"] for each in results["ranking"]} == {name, "hard"}
    for each in results["ranking"]:
        wins = sum(match["winner"] == each["name"] for match in results["matches"])
        assert [each[key] for key in ("wins", "losses", "draws", "forfeits")] == [
            wins,
            2 - wins,
            0,
            0,
        ]
    for folder in (tmp_path / "results-files", tmp_path / "results-files-2"):
        page = Page((folder / "index.html").read_text())
        assert "script" not in page.tags and '../"><script>$(id)\\x1b[2J' in page.text
        assert all(link in page.ids or (folder / link).is_file() for link in page.links)
        assert sum(link.endswith(".replay") for link in page.links) == 2
    for match in results["matches"]:
        assert re.fullmatch(r"matches/[\w-]+", match["folder"])
        assert match["scores"][match["sides"].index(match["winner"])] == 1
        replay = folder / match["folder"] / "match.replay"
        info = json.loads(
            subprocess.check_output([BIN / "orbyard-replay", "info", replay, "--json"])
        )
        assert info["complete"] and info["chapters"][0]["winner"] == match["round"]["winner"]


ESCAPER = "(setsid sh -c 'trap \"\" TERM; touch escaped; sleep 600' &); "
ESCAPER += "until [ -e escaped ]; do sleep 0.01; done; "


def test_no_process_outlasts_its_match(play, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MARK", str(tmp_path))
    assert play(ESCAPER + "exit 1", IDLE).winner == 1
    assert (tmp_path / "escaped").exists() and not processes_marked(f"MARK={tmp_path}")


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_no_process_outlasts_a_stopped_tournament(tournament, tmp_path, monkeypatch, number):
    monkeypatch.setenv("MARK", str(tmp_path))
    (file := tmp_path / "results.json").write_text(older := '{"ranking": []}')
    run = tournament("--json", file, "-j1", "--time-bank=600", f"a={ESCAPER}sleep 600", f"b={IDLE}")
    wait_until((tmp_path / "escaped").exists, "the entrant to start")
    assert len(processes_marked(f"MARK={tmp_path}")) > 5
    os.kill(run.pid, number)
    assert run.wait() == (-number if number == signal.SIGKILL else 128 + number)
    if number != signal.SIGKILL:
        assert not json.loads((tmp_path / "results-files" / "results.json").read_text())["complete"]
    wait_until(lambda: not processes_marked(f"MARK={tmp_path}"), "every process to go")
    assert file.read_text() == older


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("a=again", "two entrants are called 'a'"),
        ("bot.py", "not NAME=COMMAND"),
        ("c=builtin:best", "novice, easy"),
        ("--seeds 0", "--seeds must be"),
        ("--time-bank nan", "--time-bank must be"),
        ("--set helth=5", "the nearest is 'health'"),
        ("--set Max-Players=9", "decides 'Max-Players' for itself"),
        ("--map nowhere", "nowhere"),
        ("--mode deathmatch --team-size 2", "does not make two teams of 2"),
        ("--mode waves", "both entrants on one team"),
        ("--json bot.py", "something other than results"),
        ("--json .", "cannot write"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(
    programs, tmp_path, monkeypatch, capsys, arguments, reason
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", ["tournament", "a=true", "b=true", *arguments.split()])
    Path("bot.py").write_text("pass")
    assert command_line.main() == 2
    assert reason in capsys.readouterr().err
    assert os.listdir() == ["bot.py"] and Path("bot.py").read_text() == "pass"


def test_a_folder_is_used_only_if_it_is_new_or_empty(tmp_path):
    (tmp_path / "week").mkdir()
    (tmp_path / "week-2").write_text("a file")
    taken = [files.make_folder(tmp_path / "week").name for _ in range(3)]
    assert taken == ["week", "week-3", "week-4"]
