"""The page of results: one HTML file, with no script and nothing to fetch."""

import html
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from orbyard.tournament.files import match_folder
from orbyard.tournament.model import Conditions, Result, printable
from orbyard.tournament.ratings import Standing, places
from orbyard.tournament.referee import REPLAY_FILE, log_file, seat_number

_VERDICTS = {"wins": "Won", "losses": "Lost", "draws": "Drew"}


def _text(text: object) -> str:
    """Everything that an entrant or the organiser wrote goes through here."""
    return html.escape(printable(str(text)))


def _name(name: str) -> str:
    return f"<bdi>{_text(name)}</bdi>"


def _count(number: int, one: str, many: str) -> str:
    return f"{number:,} {one if number == 1 else many}"


def _table(kind: str, head: str, rows: Iterable[str]) -> str:
    body = "\n".join(rows)
    return (
        f'<div class="scroll"><table class="{kind}">\n<thead><tr>{head}</tr></thead>\n'
        f"<tbody>\n{body}\n</tbody></table></div>"
    )


def _ranking(ranking: Sequence[Standing]) -> str:
    low = min(each.rating - each.error for each in ranking)
    span = max(each.rating + each.error for each in ranking) - low
    rows = []
    for number, (place, each) in enumerate(zip(places(ranking), ranking, strict=True)):
        start, width = 100 * (each.rating - each.error - low) / span, 200 * each.error / span
        rows.append(
            f'<tr><td class="place place-{place}">{place}</td>'
            f'<th scope="row"><a href="#entrant-{number}">{_name(each.name)}</a></th>'
            f"<td><b>{each.rating:.0f}</b> <small>± {each.error:.0f}</small></td>"
            f'<td class="range"><i style="margin-left:{start:.1f}%;width:{width:.1f}%"></i></td>'
            f"<td>{each.wins}</td><td>{each.draws}</td><td>{each.losses}</td>"
            f'<td class="{"losses" if each.forfeits else "none"}">{each.forfeits}</td></tr>'
        )
    head = '<th></th><th class="left">Entrant</th><th>Rating</th><th class="range"></th>'
    head += "<th>Won</th><th>Drew</th><th>Lost</th><th>Forfeited</th>"
    return _table("ranking", head, rows)


# An entrant's matches against one rival, each with the side that the entrant had.
Meetings = Mapping[tuple[str, str], Sequence[tuple[Result, int]]]


def _cross_table(names: Sequence[str], meetings: Meetings) -> str:
    def cell(row: int, column: int) -> str:
        played = meetings.get((names[row], names[column]), ())
        if not played:
            return '<td class="none">·</td>'
        tally = Counter(result.outcome(side) for result, side in played)
        lead = (tally["wins"] - tally["losses"]) / len(played)
        colour = f"rgb(var(--{'good' if lead > 0 else 'bad'}) / {0.35 * abs(lead):.2f})"
        return (
            f'<td style="background:{colour}"><a href="#meeting-{row}-{column}" '
            f'title="against {_text(names[column])}">'
            f"{tally['wins']}–{tally['draws']}–{tally['losses']}</a></td>"
        )

    numbers = range(len(names))
    head = "<th></th>" + "".join(f"<th><span>{_name(name)}</span></th>" for name in names)
    rows = (
        f'<tr><th scope="row">{_name(names[row])}</th>{"".join(cell(row, c) for c in numbers)}</tr>'
        for row in numbers
    )
    return _table("cross", head, rows)


def _describe_match(result: Result, side: int, sides: Sequence[int]) -> str:
    if side in result.forfeits:
        return f'<span class="losses">Forfeit: {_text(result.forfeits[side])}.</span>'
    if result.forfeits:
        return f"Its rival forfeited: {_text(result.forfeits[1 - side])}."
    if not result.round:
        return "Nobody had won after an hour of play."
    own = {number for number, each in enumerate(sides, 1) if each == side}
    rows = [row for row in result.round["standings"] if seat_number(row["name"]) in own]
    kills, deaths = (sum(row[key] for row in rows) for key in ("kills", "deaths"))
    minutes, seconds = divmod(round(result.round["seconds"]), 60)
    fight = f"{_count(kills, 'kill', 'kills')} and {_count(deaths, 'death', 'deaths')}"
    remark = "" if result.goes_by_score else " The mode decided it, and not the score."
    return f"{fight} in {minutes}:{seconds:02}.{remark}"


def _links(result: Result, side: int, sides: Sequence[int]) -> str:
    numbers = [number for number, each in enumerate(sides, 1) if each == side]
    labels = {REPLAY_FILE: "replay"}
    labels |= {log_file(n): f"log&nbsp;{n}" if len(numbers) > 1 else "log" for n in numbers}
    folder = match_folder(result.match)
    return " ".join(
        f'<a href="{folder}/{file}"{" download" if file == REPLAY_FILE else ""}>{label}</a>'
        for file, label in labels.items()
        if file in result.files
    )


def _matches(number: int, names: Sequence[str], meetings: Meetings, sides: Sequence[int]) -> str:
    rows = []
    for column, rival in enumerate(names):
        for count, (result, side) in enumerate(meetings.get((names[number], rival), ())):
            anchor = "" if count else f' id="meeting-{number}-{column}"'
            outcome, scores = result.outcome(side), result.scores
            score = f"{scores[side]}–{scores[1 - side]}" if scores else ""
            rows.append(
                f'<tr{anchor}><th scope="row">{_name(rival)}</th><td>{result.match.seed}</td>'
                f'<td>{side + 1}</td><td class="left {outcome}"><b>{_VERDICTS[outcome]}</b> {score}'
                f'</td><td class="left story">'
                f"{_describe_match(result, side, sides)}</td>"
                f"<td>{_links(result, side, sides)}</td></tr>"
            )
    head = '<th class="left">Against</th><th>Seed</th><th>Side</th><th class="left">Result</th>'
    table = _table("matches", head + "<th></th><th></th>", rows)
    return f'<h3 id="entrant-{number}">{_name(names[number])}</h3>\n{table}'


def _facts(conditions: Conditions, entrants: int, results: Sequence[Result]) -> str:
    played = next((result.round for result in results if result.round), None)
    size, seeds = len(conditions.sides) // 2, {result.match.seed for result in results}
    facts = [f"{played['mode']} on {played['map']}"] if played else []
    facts += [f"{size} against {size}", f"{entrants} entrants"]
    facts += [_count(len(results), "match", "matches"), _count(len(seeds), "seed", "seeds")]
    facts += [
        f"{key} = {value}"
        for key, value in conditions.settings.items()
        if not (played and key in ("mode", "map"))
    ]
    return "".join(f"<li>{_text(fact)}</li>" for fact in facts)


def render(
    conditions: Conditions, ranking: Sequence[Standing], results: Sequence[Result], planned: int
) -> str:
    names = [standing.name for standing in ranking]
    meetings = defaultdict(list)
    for result in results:
        first, second = (entrant.name for entrant in result.match.entrants)
        meetings[first, second].append((result, 0))
        meetings[second, first].append((result, 1))
    sections = "\n".join(_matches(n, names, meetings, conditions.sides) for n in range(len(names)))
    stopped = f"It was stopped after {len(results)} of {planned} matches, so this is not final."
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Orbyard tournament</title>
<style>
{Path(__file__).with_name("page.css").read_text()}</style>
<main>
<h1><span>Orbyard</span> tournament</h1>
<ul class="facts">{_facts(conditions, len(names), results)}</ul>
{f'<p class="warning">{stopped}</p>' if len(results) < planned else ""}
<h2>Ranking</h2>
<p>The average rating is 1500, and a lead of 400 is odds of ten to one. Each bar reaches one
standard error either way: where bars overlap, more seeds could change the order.</p>
{_ranking(ranking)}
<h2>Head to head</h2>
<p>The matches that each row won, drew and lost against each column.</p>
{_cross_table(names, meetings)}
<h2>Matches</h2>
<p>To watch one, run <code>orbyard --replay FILE</code>, or drop the file on the game in a browser.
A log holds what the entrant printed to standard error.</p>
{sections}
</main>
</html>
"""
