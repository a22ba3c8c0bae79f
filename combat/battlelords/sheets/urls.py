from django.urls import URLPattern, path, reverse

from combat.battlelords.armory.inputs import MatrixFiguresInput
from combat.battlelords.fighters import inputs
from combat.battlelords.fighters.models import Battlelord
from combat.battlelords.fighters.selectors import BATTLELORDS
from combat.battlelords.fighters.services import carrying, rolling, roster
from combat.battlelords.sheets import exchange, views
from combat.battlelords.sheets.inputs import BattlelordFileInput
from core.web.inputs import Input
from core.web.pages import submit


def _its_page(fighter: Battlelord) -> str:
    return reverse("battlelord", args=[fighter.pk])


def _the_list(fighter: Battlelord) -> str:
    return reverse("battlelords", args=[fighter.campaign_id])


def _said(outcome: rolling.Rolled | rolling.Generated) -> str:
    return outcome.text


def _carried(services: carrying.Carrying, figures: type[Input]) -> list[URLPattern]:
    kit = services.kit
    root, name = f"battlelords/carried-{kit.rack.plural}/", f"carried-{kit.rack.noun}"
    return [
        path(f"{root}new/", submit(services.take, inputs.TakeFromArmoryInput), name=f"{name}-new"),
        path(f"{root}<uuid:{kit.key}>/edit/", submit(services.edit, figures), name=f"{name}-edit"),
        path(f"{root}<uuid:{kit.key}>/remove/", submit(services.remove), name=f"{name}-remove"),
    ]


CAMPAIGN = "campaigns/<uuid:campaign_id>/battlelords/"
FIGHTER = "battlelords/fighters/<uuid:fighter_id>/"
WEAPON = "battlelords/carried-weapons/<uuid:carried_weapon_id>/"

urlpatterns = [
    path(CAMPAIGN, views.fighters, name="battlelords"),
    path(f"{CAMPAIGN}export/", views.export_all, name="battlelords-export"),
    path(
        f"{CAMPAIGN}import/",
        submit(exchange.import_file, BattlelordFileInput, say=lambda intake: f"{intake.summary}."),
        name="battlelords-import",
    ),
    path(
        "battlelords/fighters/new/",
        submit(roster.create, inputs.NewBattlelordInput, then=_its_page),
        name="battlelord-new",
    ),
    path(FIGHTER, views.fighter, name="battlelord"),
    path(f"{FIGHTER}sheet.pdf", views.printable, name="battlelord-pdf"),
    path(f"{FIGHTER}export/", views.export_one, name="battlelord-export"),
    path(f"{FIGHTER}edit/", submit(roster.edit, inputs.BattlelordEditInput, watch=BATTLELORDS), name="battlelord-edit"),
    path(f"{FIGHTER}skill/", submit(roster.set_skill, inputs.BattlelordSkillInput), name="battlelord-skill"),
    path(f"{FIGHTER}roll/", submit(rolling.roll, inputs.BattlelordRollInput, say=_said), name="battlelord-roll"),
    path(f"{FIGHTER}new-day/", submit(rolling.new_day), name="battlelord-new-day"),
    path(f"{FIGHTER}copy/", submit(exchange.copy, then=_its_page), name="battlelord-copy"),
    path(f"{FIGHTER}delete/", submit(roster.archive, then=_the_list), name="battlelord-delete"),
    path(f"{FIGHTER}restore/", submit(roster.restore), name="battlelord-restore"),
    *_carried(carrying.weapons, inputs.CarriedWeaponInput),
    *_carried(carrying.armor, inputs.CarriedArmorInput),
    *_carried(carrying.matrices, MatrixFiguresInput),
    path(f"{WEAPON}reload/", submit(carrying.reload), name="carried-weapon-reload"),
    path(f"{WEAPON}clear-fault/", submit(carrying.clear_fault), name="carried-weapon-clear"),
    path(
        "battlelords/carried-matrices/<uuid:carried_matrix_id>/generate/",
        submit(rolling.generate, inputs.GenerateMatrixInput, say=_said),
        name="carried-matrix-generate",
    ),
]
