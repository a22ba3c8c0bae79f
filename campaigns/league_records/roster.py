"""A force on paper, to bring to the table. It holds nothing that an opponent may not see."""

from typing import Any

from django.http import HttpResponse, QueryDict

from campaigns.league_records.inputs import RosterPaperInput
from campaigns.trinaries.force import Force
from campaigns.trinaries.models import Element, Point
from campaigns.trinaries.rules.kinds import Post, Wear
from campaigns.trinaries.rules.legality import MOST_BV
from campaigns.trinaries.rules.priorities import COLUMNS, PRIORITIES
from core.files.pdf import pdf_response
from core.spelling import number

POSTS = {Post.AVATAR: "Avatar", Post.STAR_COMMANDER: "Star Commander"}


def roster_pdf(force: Force, query: QueryDict) -> HttpResponse:
    trinary, paper = force.trinary, RosterPaperInput.read_form(query).get("paper", "a4")
    lead = (
        f"Clan {trinary.clan}",
        trinary.player.username,
        f"{number(force.battle_value)} of {number(MOST_BV)} BV",
        f"games played: {trinary.games}" if trinary.mustered else "not yet mustered",
    )
    data = {
        "title": trinary.name,
        "lead": " · ".join(lead),
        "avatar": _avatar(force),
        "stars": [_star(force, star) for star in sorted({point.star for point in force.points})],
        "problems": [str(problem) for problem in force.problems],
    }
    return pdf_response("trinary.typ", data, paper=paper, name=f"{trinary} roster", files={})


def _avatar(force: Force) -> dict[str, Any] | None:
    if not (avatar := force.avatar):
        return None
    captain = force.captain
    priority = {column: f"priority {captain.letters.get(column) or 'not chosen'}" for column in COLUMNS}
    bloodname = PRIORITIES[avatar.bloodname or "F"].bloodname
    return {
        "name": avatar.name,
        "figures": [
            ("Gunnery", str(captain.skills.gunnery), priority["gunnery"]),
            ("Piloting", str(captain.skills.piloting), priority["piloting"]),
            ("Edge", str(captain.edge), "anew each game"),
            ("Initiative", f"+{captain.initiative}", f"Tactics {captain.tactics} in all"),
            ("Logistics", f"+{captain.logistics}", priority["logistics"]),
            ("Commanders", str(captain.commanders), f"Bloodname: {bloodname}"),
        ],
        "abilities": [f"{ability} · {ability.tag.title()}" for ability in avatar.abilities.all()],
    }


def _star(force: Force, star: int) -> dict[str, Any]:
    points = [point for point in force.points if point.star == star]
    held = [each for point in points for each in force.elements_of(point) if each.sold_at_game is None]
    return {
        "title": f"Star {star} · {number(sum(each.battle_value or 0 for each in held))} BV",
        "rows": [row for point in points for row in _rows(force, point)],
    }


def _rows(force: Force, point: Point) -> list[list[str]]:
    """Like units in a like state share a row, so that a Point of suits takes one and not five."""
    alike: dict[tuple[str, ...], list[Element]] = {}
    for element in force.elements_of(point):
        cells = (_unit(element), _crew(force, element), str(force.skills(element)), _condition(element))
        alike.setdefault((*cells, str(element.tons)), []).append(element)
    rows = [
        [
            f"{len(elements)} × {unit}" if len(elements) > 1 else unit,
            crew,
            skills,
            tons,
            number(sum(each.battle_value or 0 for each in elements)) if elements[0].battle_value is not None else "",
            condition,
        ]
        for (unit, crew, skills, condition, tons), elements in alike.items()
    ] or [["Empty", "", "", "", "", ""]]
    return [["" if place else f"{point.number}  {point.slot.label}", *row] for place, row in enumerate(rows)]


def _unit(element: Element) -> str:
    return f"{element.name}, customized" if element.customized else element.name


def _crew(force: Force, element: Element) -> str:
    post = force.post_of(element)
    name = force.crew_name(element)
    return _joined(name, POSTS.get(post, ""), f"Edge {element.edge}" if element.edge else "")


def _condition(element: Element) -> str:
    if element.sold_at_game is not None:
        return "Sold"
    wear = Wear(element.wear)
    return _joined(
        f"{wear.value}: {wear.name.lower()}" if wear else "Whole",
        "needs a reload" if element.needs_reload else "",
        f"crew hits: {element.crew_hits}" if element.crew_hits else "",
        f"crew dead: {element.crew_dead}" if element.crew_dead else "",
        f"{element.advanced_tons} t advanced ammunition" if element.advanced_tons else "",
        f"{element.bomb_tons} t bombs" if element.bomb_tons else "",
    )


def _joined(*parts: str) -> str:
    return ", ".join(filter(None, parts))
