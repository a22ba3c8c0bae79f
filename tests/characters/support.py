"""Characters made in a line, with or without a database."""

import io
import uuid
from dataclasses import replace

from PIL import Image

from characters.gear.rules import kit
from characters.gear.rules.book import ITEMS
from characters.gear.rules.effects import aids_of
from characters.gear.rules.kit import Possession
from characters.health.rules.ailments import AILMENTS
from characters.health.rules.anatomy import Side
from characters.health.rules.impairment import impaired
from characters.health.rules.injuries import inflict
from characters.health.rules.vitality import Condition, health_of
from characters.sheet.rules import Sheet
from characters.stats.rules import refs
from characters.stats.rules.book import ATTRIBUTES, PHENOTYPES
from characters.stats.rules.profile import Holding, derive
from core.rulebook.house import HouseRules
from tests.support import named


def profile(xp=None, *, phenotype="normal-human", age=21, **house):
    """An ordinary adult, but for the stats whose XP is given by name."""
    held = {attribute.key: 400 for attribute in ATTRIBUTES} | (xp or {})
    holdings = [Holding(refs.anything(name), amount, uuid.uuid4()) for name, amount in held.items()]
    return derive(holdings, HouseRules(house), PHENOTYPES[phenotype], age)


def item(name, **state):
    found = ITEMS.find(name)
    return Possession(uuid.uuid4(), found, capacity=kit.capacity_of(found, HouseRules()), **state)


def injury(name, points=4, side="right", **state):
    return replace(inflict(AILMENTS.find(name), points, Side(side)), **state)


def sheet_for(person, *possessions, injuries=(), **condition):
    health = health_of(person, Condition(**condition), injuries=tuple(injuries))
    return Sheet(
        replace(impaired(person, health.injuries), aids=(*person.aids, *aids_of(possessions))), health, possessions
    )


def check(person, skill="", *attributes, **options):
    sheet = sheet_for(person)
    return sheet.check(sheet.attempt(skill, attributes, **options))


def url(character, route=""):
    return f"characters/{character['id']}/{route}"


def skill(user, character, name):
    return named(user.sheet(character)["skills"], name)


def trait(user, character, name):
    return named(user.sheet(character)["traits"], name)


def unspent(user, character):
    return user.sheet(character)["xp"]["unspent"]


def breaches(user, character):
    """The rules that the build breaks, as its review lists them."""
    return [each["rule"] for each in user.get(url(character, "build/"))["warnings"] if each["kind"] == "breach"]


def queue(gm):
    return [each["name"] for each in gm.get("characters/?status=waiting")["results"]]


def buy(user, character, name, **options):
    return user.post("gear/", character=character["id"], item=name, **options)


def picture(kind="PNG", size=(60, 90), mode="RGB"):
    file = io.BytesIO()
    Image.linear_gradient("L").resize(size).convert(mode).save(file, kind)
    return file.getvalue()


def upload_portrait(user, character, content):
    file = io.BytesIO(content)
    file.name = "portrait.png"
    return user.client.post(f"/api/v1/{url(character, 'portrait/')}", {"portrait": file})
