from django.apps import AppConfig


class CampaignsConfig(AppConfig):
    name = "campaigns"

    def ready(self) -> None:
        from campaigns.findable import FINDABLE
        from campaigns.links.kinds import KINDS

        KINDS.update({kind.key: kind for kind in FINDABLE})
