"""Giving a character someone to call on in the underworld."""

from dataclasses import replace
from uuid import UUID

from django.db.models import Q

from characters.affiliations.rules import Origin
from characters.identity.models import Character
from characters.identity.selectors import CHARACTERS
from characters.identity.services import editing_character
from characters.power.models import Contact
from characters.power.rules import generator, underworld
from characters.power.rules.book import USUAL_LEVEL
from characters.power.rules.generator import Wishes, stream
from characters.power.rules.underworld import Organization, Tier
from characters.power.selectors import CONNECTIONS, CONTACTS, Hook, hooks
from characters.power.services import making
from core.access.claims import Right
from core.advice import note
from core.errors import Invalid
from core.journal.change import Change, editing
from core.outcome import Done
from core.users.models import User

AGES = (22, 45)


def add_contact(
    *,
    actor: User,
    character_id: UUID,
    organization: Organization,
    tier: Tier,
    name: str = "",
    seed: int | None = None,
    shared: bool = False,
) -> Done[Contact]:
    """As GM, make an NPC who is a character's underworld contact. One of the top tier is a Made Man."""
    with editing_character(actor, character_id, Right.RUN) as (change, character):
        if not character.campaign_id:
            raise Invalid("An NPC belongs to a campaign, and this character is in none.", field="character")
        hook = _connections(change, character)
        seed = making.fresh_seed(change) if seed is None else seed
        chance = stream(seed, "contact")
        who = replace(generator.called(seed), name=name, gender="") if name else generator.called(seed)
        role, home = chance.choice(organization.help[tier].roles), chance.choice(organization.affiliations)
        if tier is Tier.TOP:
            wishes = Wishes(underworld.BOSS, max(USUAL_LEVEL, hook.level if hook else 0), home)
            figure = replace(generator.generate(seed, wishes, change.house, change.date), called=who, post=role)
            npc = making.embody(change, figure, seed).character
        else:
            origin = Origin(home, with_awards=False)
            recipe = underworld.underling(organization, tier, origin)
            npc = making.enlist(change, recipe, who, role, origin, chance.randint(*AGES))
        change.update(npc, revealed=shared)
        contact = change.create(Contact(character=npc, organization_key=organization.key, tier=tier))
        making.tie(change, npc, character, hook)
        change.describe(
            f"Made {npc} ({contact}), a contact of {character}", reader_id=character.owner_id if shared else None
        )
    return change.done(contact)


def edit_contact(
    *,
    actor: User,
    contact_id: UUID,
    character_id: UUID | None = None,
    organization: Organization | None = None,
    tier: Tier | None = None,
) -> Done[Contact]:
    """As GM, change a contact's place in the underworld, or whose contact they are. Their own sheet stays as it is."""
    with editing(actor, CONTACTS, contact_id, Right.RUN) as (change, contact):
        npc = contact.character
        change.update(contact, organization_key=(organization or contact.organization).key, tier=tier or contact.tier)
        whose = ""
        if character_id:
            others = CHARACTERS.filter(campaign=change.campaign_id, archived=False).exclude(pk=npc.pk)
            if (character := others.filter(pk=character_id).first()) is None:
                raise Invalid("Choose another character of this campaign.", field="character")
            making.tie(change, npc, character, _connections(change, character))
            whose = f", a contact of {character}"
        if change.wrote:
            change.describe(f"{npc} is now {contact}{whose}")
    return change.done(CONTACTS.get(pk=contact.pk))


def _connections(change: Change, character: Character) -> Hook | None:
    """Their best."""
    found = hooks(change.campaign_id, Q(character=character, key=CONNECTIONS))
    if not found:
        change.warn(note("Contact", f"{character} has no Connections trait, so this contact is the GM's gift."))
    return max(found, key=lambda each: each.tp, default=None)
