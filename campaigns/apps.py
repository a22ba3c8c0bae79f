from django.apps import AppConfig


class CampaignsConfig(AppConfig):
    name = "campaigns"

    def ready(self) -> None:
        from campaigns.findable import FINDABLE
        from campaigns.league_links.services.battles import reinforce
        from campaigns.links.kinds import KINDS
        from campaigns.missions.services.bidding import AFTER_RECALL

        KINDS.update({kind.key: kind for kind in FINDABLE})
        AFTER_RECALL.append(reinforce)
