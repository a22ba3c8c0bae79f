from django.urls import path, reverse

from campaigns.hangar import inputs, views
from campaigns.hangar.services import clearing, owning, repairs, running
from combat.machines.models import Machine
from core.web.pages import submit


def _the_hangar(machine: Machine) -> str:
    return reverse("hangar", args=[machine.campaign_id])


def _what_was_made(machines: list[Machine]) -> str:
    return _the_hangar(machines[0]) if len(machines) > 1 else reverse("machine", args=[machines[0].pk])


MACHINE = "machines/<uuid:machine_id>/"
AFTERMATH = "battles/<uuid:battle_id>/aftermath/"

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/hangar/", views.hangar, name="hangar"),
    path("machines/new/", submit(owning.add_several, inputs.NewMachinesInput, then=_what_was_made), name="machine-new"),
    path(MACHINE, views.machine, name="machine"),
    path(f"{MACHINE}record.pdf", views.machine_pdf, name="machine-pdf"),
    path(f"{MACHINE}edit/", submit(running.edit, inputs.MachineEditInput), name="machine-edit"),
    path(f"{MACHINE}condition/", submit(running.set_condition, inputs.MachineConditionInput), name="machine-condition"),
    path(f"{MACHINE}repair/", submit(repairs.repair, inputs.MachineWorkInput), name="machine-repair"),
    path(f"{MACHINE}finish-work/", submit(repairs.finish), name="machine-finish-work"),
    path(f"{MACHINE}cancel-work/", submit(repairs.cancel), name="machine-cancel-work"),
    path(f"{MACHINE}transfer/", submit(owning.transfer, inputs.MachineHolderInput), name="machine-transfer"),
    path(f"{MACHINE}sell/", submit(owning.sell, inputs.MachineSaleInput, then=_the_hangar), name="machine-sell"),
    path(f"{MACHINE}archive/", submit(owning.archive, then=_the_hangar), name="machine-archive"),
    path(f"{MACHINE}restore/", submit(owning.restore), name="machine-restore"),
    path(AFTERMATH, views.aftermath, name="battle-aftermath"),
    path(f"{AFTERMATH}contract/", submit(clearing.set_contract, inputs.SortieInput), name="battle-contract"),
    path(f"{AFTERMATH}salvage/", submit(clearing.salvage, inputs.SalvageInput), name="battle-salvage"),
    path(f"{AFTERMATH}write-off/", submit(clearing.write_off, inputs.WriteOffInput), name="battle-write-off"),
    path(f"{AFTERMATH}repair-all/", submit(clearing.repair_all, inputs.RepairAllInput), name="battle-repair-all"),
]
