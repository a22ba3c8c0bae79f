"""The choices about a rank or a title that cost nothing."""

from typing import Any
from uuid import UUID

from characters.identity.models import Character
from characters.identity.services import advise, tell
from characters.standing.rules.choices import Branch
from characters.standing.rules.ladders import ladders_of
from characters.standing.rules.peerage import PEERAGES
from characters.standing.rules.rank import branches_of, service_of
from characters.standing.rules.standing import Standing
from characters.standing.rules.title import nobility_of
from characters.standing.services.steps import afresh, editing_standing, record
from core.advice import breach
from core.errors import Invalid
from core.journal.change import Change
from core.outcome import Done
from core.spelling import listing, state_phrase
from core.users.models import User

# A name that was picked from one table makes no sense in another.
NAME_FOLLOWS = {"rank_name": ("service", "era", "branch", "province"), "title_name": ("nobility", "tenure")}


def choose(*, actor: User, character_id: UUID, **wanted: Any) -> Done[Standing]:
    """Set any of the choices. An empty one goes back to following the character and the campaign's date."""
    values = {name: "" if value is None else getattr(value, "key", value) for name, value in wanted.items()}
    with editing_standing(actor, character_id) as (change, character, before):
        changed = {name for name, value in values.items() if value != getattr(before.who.choices, name)}
        stale = {name: "" for name, causes in NAME_FOLLOWS.items() if changed.intersection(causes)}
        record(change, character, **stale | values)
        record(change, character, **_anchors(change, before, afresh(character), values))
        after = afresh(character)
        _check_fit(after, wanted)
        if character.in_play and not change.by_gm and _promoted(before, after):
            advise(change, character, breach("Rank", f"In play, rising to {after.person.style} takes the GM's word."))
        if change.wrote:
            tell(change, character, _describe(character, wanted, after))
    return change.done(after)


def _anchors(change: Change, before: Standing, now: Standing, values: dict[str, Any]) -> dict[str, Any]:
    """Tie a name or a count of years to the grade or the Title Rank that it was given for."""
    rank, title, anchors = now.person.rank, now.person.title, dict[str, Any]()
    for name, holder in {"rank_name": rank, "years_in_grade": rank, "title_name": title}.items():
        if values.get(name) and holder is None:
            raise Invalid(f"That needs a {'Title' if name == 'title_name' else 'Rank'} first.", field=name)
    if rank and values.keys() & {"rank_name", "years_in_grade"}:
        if now.who.choices.at_grade != str(rank.paid_for):
            years = before.person.rank.years if before.person.rank else 0
            anchors |= {"at_grade": str(rank.paid_for), "rank_name": values.get("rank_name", "")}
            anchors |= {"years_in_grade": years, "years_counted_on": change.date}
        if "years_in_grade" in values:
            anchors |= {"years_in_grade": values["years_in_grade"], "years_counted_on": change.date}
    if title and values.get("title_name"):
        anchors["at_title_rank"] = title.rank
    return anchors


def _check_fit(standing: Standing, wanted: dict[str, Any]) -> None:
    service, nobility = service_of(standing.who).faction, nobility_of(standing.who)
    offers: dict[str, tuple[str, list[Any]]] = {
        "era": (service.name, ladders_of(service)),
        "branch": (service.name, branches_of(service)),
        "peerage": (nobility.name, list(PEERAGES.get(nobility, ()))),
    }
    for name, (faction, offered) in offers.items():
        if wanted.get(name) and wanted[name] not in offered:
            others = listing([_spell(each) for each in offered], "or") or "none"
            raise Invalid(f"{_spell(wanted[name])} does not go with {faction}, which has {others}.", field=name)


def _promoted(before: Standing, after: Standing) -> bool:
    old, new = before.person.rank, after.person.rank
    if not (old and new):
        return False
    return new.grade.is_officer > old.grade.is_officer or new.years > old.years


def _spell(value: Any) -> Any:
    if isinstance(value, Branch):
        return value.label
    return value if isinstance(value, str | int) else value.name


def _describe(character: Character, wanted: dict[str, Any], after: Standing) -> str:
    phrases = [
        state_phrase(name, "as usual" if value in (None, "") else _spell(value)) for name, value in wanted.items()
    ]
    style = f" ({after.person.style})" if after.person.style else ""
    return f"{character}{style}: {', '.join(phrases)}"
