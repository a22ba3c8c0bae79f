"""Who lives on a world, and how they are governed."""

from dataclasses import dataclass

from campaigns.worlds.rules.book import (
    FORMS,
    GOVERNMENTS,
    NONE,
    REALMS,
    SETTLEMENTS,
    Feature,
    Form,
    Realm,
    Settlement,
    row_at,
)
from campaigns.worlds.rules.kinds import Government, in_words
from campaigns.worlds.rules.steps import YES_OR_NO, Step, Worksheet, held
from core.dice.modifiers import Modifier

NO_REALM = "other"

OCCUPIED = Step("occupied", "Still occupied", YES_OR_NO)
SETTLEMENT = Step("settlement", "Settlement", {each.key: each.name for each in SETTLEMENTS})
POPULATION = Step("population", "Population")
REALM = Step("realm", "Realm", {each.key: each.name for each in REALMS})
GOVERNMENT = Step("government", "Government", {each: in_words(each) for each in Government})
FORM = Step("government_form", "Its form", {NONE: "Left open"} | {each.key: each.name for each in FORMS})
HPG = Step("hpg", "HPG", {NONE: "None", "B": "Class B", "A": "Class A"})
STEPS = (OCCUPIED, SETTLEMENT, POPULATION, REALM, GOVERNMENT, FORM, HPG)


@dataclass(frozen=True, slots=True)
class Society:
    settlement: Settlement
    population: int
    realm: Realm
    government: Government
    form: Form | None
    hpg: str
    of_feature: bool  # they are there only because of the special feature, and as secret as it is


def society_of(sheet: Worksheet, feature: Feature) -> Society | None:
    most = feature.occupied_up_to
    occupied = most and sheet.roll(OCCUPIED, 1, lambda roll: roll <= most, why=f"On {most} or less.")
    why = f"From its {feature.name}." if occupied else "Choose one for a world that is on the maps."
    kind = SETTLEMENTS[sheet.given(SETTLEMENT, feature.settlement if occupied else NONE, why)]
    if not kind.dice:
        return None
    population = sheet.roll(POPULATION, kind.dice, lambda roll: roll * kind.multiplier, why=f"× {kind.multiplier:,}")
    realm = REALMS[sheet.given(REALM, NO_REALM, "Modifies the government.")]
    government, form = _government(sheet, realm)
    hpg = sheet.given(HPG, kind.hpg, "B on Inner Sphere worlds, and A on capitals.")
    of_feature = bool(occupied) and not sheet.readings[SETTLEMENT.key].chosen and kind.key == feature.settlement
    return Society(kind, population, realm, government, form, hpg, of_feature)


def _government(sheet: Worksheet, realm: Realm) -> tuple[Government, Form | None]:
    if (key := held(sheet.settings, FORM.key)) not in (None, NONE):
        government = sheet.given(GOVERNMENT, FORMS[key].government, "Follows its form.")
        return Government(government), FORMS[sheet.given(FORM, key)]
    bent = Modifier(realm.name, realm.modifier)
    government = Government(sheet.roll(GOVERNMENT, 2, lambda roll: row_at(GOVERNMENTS, roll)[0].government, bent))
    forms = row_at(GOVERNMENTS, sheet.readings[GOVERNMENT.key].total)
    if forms[0].government is not government:
        key = sheet.given(FORM, NONE, "It is optional.")
    elif len(forms) > 1:
        key = sheet.roll(FORM, 1, lambda roll: forms[roll - 1].key)
    else:
        key = sheet.given(FORM, forms[0].key, "From the same roll.")
    return government, None if key == NONE else FORMS[key]
