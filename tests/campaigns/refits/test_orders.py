from types import SimpleNamespace

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from campaigns.refits.models import Refit, Requisition
from campaigns.refits.selectors import ELEMENTS, place_of
from campaigns.trinaries import selectors, warchest
from campaigns.trinaries.services.steps import rate_crews
from combat.designs import choosing
from combat.machines.models import Machine
from combat.machines.rules.condition import Loss
from combat.machines.services import commission
from core.journal.change import changing
from core.ledger.services import lines
from tests.campaigns.trinaries.forces import legal_force
from tests.support import errors, rules_named, stored_rows

OPENING = 664


class Striker(SimpleNamespace):
    def unit(self, place):
        return ELEMENTS.get(pk=self.ids[place])

    def hurt(self, status=200, **columns):
        body = {name: {self.ids[place]: value for place, value in values.items()} for name, values in columns.items()}
        return self.player.post(f"{self.url}conditions/", status, **body)

    def ask(self, place, work, status=200, **details):
        return self.player.post(f"{self.url}requisition/", status, element=self.ids[place], work=work, **details)

    def quote(self, **choice):
        return self.player.post(f"{self.url}quote/", **choice)

    def pay(self, status=200, by=None, **choice):
        return (by or self.player).post(f"{self.url}refit/", status, quote=self.quote(**choice)["quote"], **choice)

    def ledger(self):
        return [line.amount // 100 for line in lines(self.trinary.account_id)][::-1]

    def set(self, row, **values):
        with changing(self.gm.user, self.trinary.campaign_id) as change:
            change.update(row, **values)
            change.describe("Set up")

    def give_machine(self, place, design):
        with changing(self.gm.user, self.trinary.campaign_id) as change:
            (machine,) = commission(change, choosing.chosen(change, design))
            change.update(self.unit(place), machine=machine)
            rate_crews(change, self.trinary)
            change.describe("Set up")
        return f"machines/{machine.pk}/"


@pytest.fixture
def force(gm, owner, campaign):
    trinary = legal_force(owner, campaign).trinary
    ids = {place_of(each): str(each.pk) for each in ELEMENTS.filter(trinary=trinary)}
    return Striker(trinary=trinary, url=f"trinaries/{trinary.pk}/", ids=ids, player=owner, gm=gm)


def test_the_41_point_refit_is_one_step_a_line_an_item_and_one_undo(force, owner):
    force.set(force.trinary, games=1)
    force.hurt(condition={"1.2": 2})
    force.ask("1.2", "remove", item="ER Medium Laser", count=5)
    for item in ("LRM 15", "LRM 15 ammunition", "Small Laser"):
        quote = force.ask("1.2", "add", item=item)
    before = stored_rows()
    paid = force.pay()
    assert (quote["total"], paid["balance_after"]) == (41, OPENING - 41)
    assert force.ledger()[2:] == [-25, -10, -2, -2, -2]
    assert (force.unit("1.2").wear, force.unit("1.2").customized, force.quote()["items"]) == (0, True, [])
    owner.undo(paid)
    assert stored_rows() == before


def test_a_quote_is_charged_once_and_at_its_price(force, owner, fellow):
    force.hurt(condition={"1.2": 2})
    stale = force.quote()["quote"]
    force.hurt(condition={"1.2": 3})
    assert "comes to 50 points" in errors(owner.post(f"{force.url}refit/", 409, quote=stale))[None]
    force.pay(403, by=fellow)
    fellow.post(f"{force.url}quote/", 403)
    paid = force.pay()["quote"]
    force.hurt(condition={"1.2": 3})
    assert "paid already" in errors(owner.post(f"{force.url}refit/", 409, quote=paid))[None]
    force.pay()
    assert force.ledger()[2:] == [-50, -50]


def test_overspending_needs_the_gm_and_then_a_sale_leaves_its_place_empty_for_a_game(force, gm):
    force.hurt(condition=dict.fromkeys(("1.2", "1.3", "1.4", "1.5", "2.1", "2.2", "2.3", "3.4"), 4))
    assert "Overspending" in errors(force.pay(403))[None]
    assert rules_named(force.pay(by=gm)) == ["Overspending"]
    force.ask("3.4", "sell")
    assert force.pay()["balance_after"] == OPENING - 700 + 300
    force.ask("3.4", "replace")
    assert "stays empty" in errors(force.pay(403))[None]
    force.set(force.trinary, games=1)
    assert (force.pay()["total"], force.unit("3.4").sold_at_game) == (150, None)


def test_conditions_are_one_entry_and_lowering_one_is_a_breach(force, fellow):
    before = stored_rows()
    force.hurt(400, condition={"1.2": 3}, crew_dead={"1.3": 2})
    fellow.post(f"{force.url}conditions/", 403, condition={force.ids["1.2"]: 1})
    hurt = force.hurt(condition={"1.2": 3, "1.3": 1}, needs_reload={"1.2": True}, crew_hits={"1.1": 6})
    assert (rules_named(hurt), selectors.reread(force.trinary).avatar) == ([], None)
    force.player.undo(hurt)
    assert stored_rows() == before
    force.hurt(condition={"1.2": 3})
    assert rules_named(force.hurt(condition={"1.2": 1})) == ["Warchest"]


def test_a_dead_avatar_is_replaced_after_a_game_and_commanders_keep_their_edge(force):
    force.ask("2.1", "edge", count=2)
    force.pay()
    force.hurt(crew_dead={"1.1": 1}, edge={"2.1": 1})
    assert force.quote()["total"] == 0
    assert "one game without" in errors(force.pay(403, items=["avatar:1.1"]))[None]
    force.set(force.trinary, games=1)
    assert force.pay()["total"] == 100
    after = selectors.reread(force.trinary)
    assert (after.shaping_avatar, len(after.avatars), force.unit("1.1").crew_dead) == (True, 2, 0)
    force.player.patch(f"{force.url}avatar/", bloodname="A")
    commander = force.unit("2.1")
    assert (selectors.reread(force.trinary).skills(commander), commander.edge) == ((2, 2), 1)


def test_a_replacement_vehicle_is_its_partners_twin_with_the_customizing(force):
    force.ask("2.4.1", "add", item="TAG", mount="fixed", battle_value=1050)
    assert force.pay()["total"] == 0  # by Logistics
    force.hurt(condition={"2.4.2": 4})
    force.ask("2.4.2", "replace")
    assert force.pay()["total"] == 75
    twin = force.unit("2.4.2")
    assert (twin.wear, twin.customized, twin.battle_value, twin.requisitions.get().item) == (0, True, 1050, "TAG")


def test_the_hangars_machine_is_mended_by_the_warchest_and_in_no_other_way(force, owner, gm):
    machine = force.give_machine("1.2", "Tollkeeper TLK-4")
    owner.patch(f"{machine}condition/", damage={"torso": 2})
    owner.patch(f"{machine}condition/", 409, damage={"torso": 0})
    owner.patch(machine, 409, gunnery=0)
    gm.post(f"{machine}repair/", 409)
    gm.delete(machine, 409)
    force.hurt(condition={"1.2": 2})
    force.ask("1.2", "remove", 400, item="Gauss Rifle")
    force.ask("1.2", "add", item="TAG", section="head")
    force.pay()
    condition = force.unit("1.2").machine.condition
    assert (condition.losses, condition.blueprint.fittings[-1].name) == ({}, "TAG")

    old = force.unit("1.2").machine_id
    force.hurt(condition={"1.2": 4})
    force.ask("1.2", "replace", design="Glass Heron Prime", battle_value=2000)
    before = stored_rows()
    paid = force.pay()
    new = force.unit("1.2")
    assert (paid["total"], new.name, new.customized, new.machine.gunnery) == (100, "Glass Heron Prime", False, 3)
    assert Machine.objects.get(pk=old).archived
    owner.undo(paid)
    assert stored_rows() == before


@pytest.mark.one_database
def test_a_swap_keeps_in_the_design_what_was_customized_outside_the_pods(force):
    force.set(force.unit("1.2"), chassis="Glass Heron")
    force.ask("1.2", "add", item="Heat sink", count=2, mount="engine")
    force.pay()
    force.ask("1.2", "swap", design="Glass Heron Prime", battle_value=2000)
    stock = Requisition.objects.get(work="swap").design.blueprint
    force.pay()
    assert force.unit("1.2").machine.design.blueprint.heat_sinks == stock.heat_sinks + 2


@pytest.mark.one_database
def test_a_new_suit_rejoins_its_squad_and_a_swap_drops_what_was_in_the_pods(force, owner):
    squad = force.give_machine("3.5.1", "Breacher Squad")
    force.set(force.unit("3.5.2"), machine=force.unit("3.5.1").machine)
    owner.patch(f"{squad}condition/", damage={"squad": 2})
    force.hurt(condition={"3.5.1": 4, "3.5.2": 4})
    force.ask("1.2", "add", item="TAG")
    force.pay(items=["replace:3.5.1", "add:1.2:1"])
    assert force.unit("3.5.2").machine.condition.all_lost(Loss.DAMAGE) == {"squad": 1}
    force.ask("1.2", "swap", model="A", battle_value=2400)
    assert force.pay()["total"] == 20 + 10
    nova = force.unit("1.2")
    assert (nova.name, nova.customized, force.unit("3.5.2").machine.condition.losses) == ("Nova A", False, {})


@pytest.mark.one_database
def test_the_page_follows_the_choice_with_no_more_queries_for_more_work(force, owner):
    def page(query=""):
        with CaptureQueriesContext(connection) as queries:
            return owner.browser.get(f"/{force.url}repairs/{query}").context["quote"].total, len(queries)

    page()
    _, idle = page()
    force.hurt(condition=dict.fromkeys(force.ids, 1))
    force.ask("3.4", "advanced_ammunition", count=2)
    assert page() == (21 * 5 + 16, idle)
    assert page("?_listed=repair:1.1&_listed=repair:1.2&items=repair:1.2") == (20 * 5 + 16, idle)


PLACES = st.sampled_from(["1.1", "1.2", "2.1", "2.4.1", "2.4.2", "3.5.1"])
STEPS = st.one_of(
    st.tuples(st.just("hurt"), PLACES, st.integers(0, 4), st.integers(0, 1)),
    st.tuples(st.just("ask"), PLACES, st.sampled_from(["replace", "sell", "edge", "advanced_ammunition"])),
    st.tuples(st.just("pay"), st.integers(1, 2)),
    st.tuples(st.just("undo")),
)


@pytest.mark.one_database
@settings(max_examples=4, suppress_health_check=list(HealthCheck))
@given(rounds=st.lists(STEPS, min_size=8, max_size=8))
def test_the_warchest_is_the_sum_of_its_ledger_and_of_the_quotes_accepted(force, gm, rounds):
    with transaction.atomic():
        standing = []
        for step, *details in [("hurt", "1.3", 3, 1), *rounds, ("pay", 1)]:
            if step == "undo":
                if standing:
                    gm.undo(standing.pop())
            elif (reply := _take(force, step, details)).get("entry"):
                standing.append(reply | {"paid": reply["total"] if step == "pay" else 0})
            accepted = sum(each["paid"] for each in standing)
            assert warchest.balance(force.trinary) == sum(force.ledger()) == OPENING - accepted
            assert sum(Refit.objects.values_list("total", flat=True)) == accepted
        transaction.set_rollback(True)


def _take(force, step, details):
    if step == "hurt":
        place, condition, dead = details
        return force.hurt((200, 409), condition={place: condition}, crew_dead={place: dead})
    if step == "ask":
        return force.ask(*details, (200, 400, 409))
    items = [item["key"] for item in force.quote()["items"]][:: details[0]]
    return force.pay(by=force.gm, items=items) if force.quote(items=items)["total"] else {}
