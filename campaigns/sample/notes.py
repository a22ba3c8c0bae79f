from campaigns.notes.models import Note
from campaigns.notes.services import add
from characters.identity.models import Character
from core.access.models import Campaign
from core.users.models import User


def take_notes(actor: User, campaign: Campaign, scout: Character) -> None:
    # Addresses, because names would each be looked up among every kind of thing.
    who = f"[[character:{scout.pk}]]"
    landing = f"The Lancers came down at dusk. {who} saw **fresh tracks** leading to the fuel depot."
    log = add(actor=actor, campaign_id=campaign.pk, kind=Note.Kind.LOG, name="Planetfall", text=landing, secret=False)
    plot = (
        f"The depot's night clerk sells the patrol times. It began before [[{log.value.address}]].\n\n"
        f"- He owes the pirates 4,000 C-bills.\n- {who} has met him before, under another name."
    )
    add(actor=actor, campaign_id=campaign.pk, name="Who tips off the pirates?", text=plot)
