from django.apps import AppConfig


class CharactersConfig(AppConfig):
    name = "characters"

    def ready(self) -> None:
        from characters.building.selectors import AMENDMENTS
        from characters.experience.selectors import NPC_ALLOWANCES
        from characters.gear.uses import spend_uses
        from characters.power import selectors as power
        from characters.sheet.pdf import SECTIONS
        from core.journal.change import SPENDERS

        SPENDERS[:] = [spend_uses]
        NPC_ALLOWANCES[:] = [power.allowance]
        AMENDMENTS[:] = [power.amend_review]
        SECTIONS[:] = [power.printed]
