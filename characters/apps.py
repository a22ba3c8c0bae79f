from django.apps import AppConfig


class CharactersConfig(AppConfig):
    name = "characters"

    def ready(self) -> None:
        from characters.gear.uses import spend_uses
        from core.journal.change import SPENDERS

        SPENDERS[:] = [spend_uses]
