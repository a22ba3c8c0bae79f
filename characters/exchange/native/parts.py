"""Our own file format, part by part. Users keep these files for years, so a name in it never changes.

A new part, or a new field that has a default, needs no new version: older files simply lack it. Raise the version all
the same when a release writes what the last one cannot read, so that the older program can say why it refuses.
"""

from characters.abilities.models import Ability
from characters.abilities.rules.book import PILOT_ABILITIES
from characters.affiliations.rules import AFFILIATIONS, CASTES, SUB_AFFILIATIONS
from characters.assets.models import Loan, Purchase, Repayment, Vehicle
from characters.assets.rules.book import MACHINES
from characters.building.rules.templates import TEMPLATES
from characters.exchange.native import checks
from characters.exchange.native.schema import Part
from characters.experience.models import Lesson, XpAward
from characters.gear.models import Gear
from characters.gear.rules.book import ITEMS
from characters.gear.rules.munitions import KINDS
from characters.gear.rules.quality import QUALITIES
from characters.gear.services import MOST_LINES
from characters.health.models import Injury, Vitals
from characters.health.rules.ailments import AILMENTS
from characters.identity.models import Character
from characters.legality.models import Permit
from characters.legality.rules.vehicles import UNITS
from characters.legality.services import MOST_PERMITS
from characters.life_builder.rules.archetypes import ARCHETYPES
from characters.life_modules.models import FIELD_COLUMNS, LifeStage
from characters.life_modules.rules.book import MODULES, WHOLE_LIFE
from characters.power.models import Contact, PowerNpc
from characters.power.rules.book import POWER_TEMPLATES
from characters.power.rules.underworld import ORGANIZATIONS
from characters.protomechs.models import ProtoMech, ProtoWeapon
from characters.protomechs.rules import frames
from characters.standing.models import Station
from characters.standing.rules.factions import CLANS, DESIGNATIONS, FACTIONS, PROVINCES
from characters.standing.rules.ladders import LADDERS
from characters.stats.models import Feature, Fitting, Stat, XpLine
from characters.stats.rules.book import PHENOTYPES, SKILLS
from characters.stats.rules.costs import MOST_STATS
from characters.stats.rules.implant_book import FEATURES
from characters.stats.rules.refs import FIELDS
from characters.suits.models import Suit, SuitFitting, SuitScar
from characters.workshop.models import Routine
from core.ledger.models import Line
from core.records import searchable
from core.rulebook.catalogue import Catalogue

FORMAT = "musterbook-character"
VERSION = 1
MOST_STAGES = 200
SEARCH_NAME = {"search_name": lambda row: searchable(str(row))}

CHARACTER = Part(
    "character",
    Character,
    "name kind in_play method template archetype second_archetype phenotype affiliation birth_affiliation "
    "sub_affiliation caste starting_age born gender concept appearance biography notes gm_notes",
    keys={
        "template": TEMPLATES,
        "archetype": ARCHETYPES,
        "second_archetype": ARCHETYPES,
        "phenotype": PHENOTYPES,
        "affiliation": AFFILIATIONS,
        "birth_affiliation": AFFILIATIONS,
        "sub_affiliation": SUB_AFFILIATIONS,
        "caste": CASTES,
    },
    derived=SEARCH_NAME,
    # These say where it stood at one table, or are a creature's. The portrait is written beside the parts.
    left_out="campaign place owner revealed extra archived created_at status gm_comment master swarm_count portrait",
    check=checks.check_person,
    most=1,
)

# Each comes after those that it points to.
PARTS = (
    Part(
        "stats",
        Stat,
        "kind key homebrew subject=about specialty secret note effects",
        derived=SEARCH_NAME,
        check=checks.check_stats,
        most=MOST_STATS,
    ),
    Part(
        "implants",
        Fitting,
        "stat fitted_on detached damage spent toxin scented settling decay lapses cycle_from",
        check=checks.check_fittings,
        most=MOST_STATS,
    ),
    Part("implant_features", Feature, "implant=fitting key spent", keys={"key": FEATURES}, check=checks.check_features),
    Part("xp_spent", XpLine, "stat source slot xp date at", check=checks.check_xp),
    Part("xp_earned", XpAward, "xp reason date at"),
    Part(
        "purse",
        Line,
        "number date reason category hundredths=amount balance_hundredths=balance",
        derived={"search_reason": lambda line: searchable(line.reason)},
        left_out="reverses totals",  # only a treasury has a use for them
        check=checks.check_ledger,
    ),
    Part(
        "gear",
        Gear,
        "item=item_key homebrew quantity equipped stowed loaded spare "
        "melee_wear ballistic_wear energy_wear explosive_wear "
        "munition reserves pack=pack_key charge switched_off "
        "uses_spent paid_hundredths=paid acquired_at quality modifications lapses fault cycle_from",
        keys={"item_key": ITEMS, "quality": QUALITIES, "munition": KINDS, "reserves": KINDS},
        check=checks.check_gear,
        derived={"name": lambda gear: gear.item.name, **SEARCH_NAME},
        left_out="archived",
        most=MOST_LINES,
    ),
    Part(
        "condition",
        Vitals,
        "damage fatigue stunned bleeding unconscious dead edge_burned dressed operated days_rested left_handed",
        left_out="melee_wear ballistic_wear energy_wear explosive_wear rage_spent",  # only a creature has any
        most=1,
    ),
    Part(
        "injuries",
        Injury,
        "injury=key side points minutes_left diagnosed treated permanent at",
        keys={"key": AILMENTS},
        left_out="place",  # only a creature's have one
    ),
    Part("routine", Routine, "keeps_serviced surroundings", most=1),
    Part(
        "abilities", Ability, "key homebrew subject=about paid at", keys={"key": PILOT_ABILITIES}, derived=SEARCH_NAME
    ),
    Part("lessons", Lesson, "skill=key homebrew subject=about level teacher margin xp date at", keys={"key": SKILLS}),
    Part(
        "life_path",
        LifeStage,
        "position module turn first_field second_field third_field event_roll",
        keys={"module": Catalogue(MODULES.kind, (*MODULES, WHOLE_LIFE)), **dict.fromkeys(FIELD_COLUMNS, FIELDS)},
        most=MOST_STAGES,
    ),
    Part(
        "standing",
        Station,
        "corps service era branch province clan clan_role kindraa designation commission_bought at_grade rank_name "
        "years_in_grade years_counted_on nobility tenure peerage kept_title at_title_rank title_name",
        keys={
            "service": FACTIONS,
            "era": LADDERS,
            "province": PROVINCES,
            "clan": CLANS,
            "designation": DESIGNATIONS,
            "nobility": FACTIONS,
        },
        most=1,
    ),
    Part(
        "power",
        PowerNpc,
        "template level seed training legendary exchanged xp_modifiers=distinctions",
        keys={"template": POWER_TEMPLATES},
        check=checks.check_power,
        most=1,
    ),
    Part("contact", Contact, "organization=organization_key tier", keys={"organization_key": ORGANIZATIONS}, most=1),
    Part(
        "vehicles",
        Vehicle,
        "name type weight tenure clan_tech experimental damaged given_up=archived "
        "unit parts weapon=weapon_key weapons_kg fire_control defensive",
        keys={"type": MACHINES, "unit": UNITS},
        check=checks.check_vehicles,
        derived=SEARCH_NAME,
    ),
    Part(
        "protomech",
        ProtoMech,
        "vehicle tons walk_mp jump_mp glide_mp chassis hands melee_weapon edp_armor myomer_booster armor bar damage",
        check=checks.check_protomech,
        most=1,
    ),
    Part(
        "protomech_weapons",
        ProtoWeapon,
        "protomech name points damage_type code short medium long shots spent",
        check=checks.check_protomech_weapons,
        most=frames.MOST_WEAPONS,
    ),
    Part(
        "permits",
        Permit,
        "issuer=name legality covers expires_on",
        derived=SEARCH_NAME,
        left_out="archived",
        most=MOST_PERMITS,
    ),
    Part(
        "suits",
        Suit,
        "vehicle worn grade quad gloves extended_life_support space_adapted armor_points melee_bar ballistic_bar "
        "energy_bar explosive_bar walk_mp run_mp jets jet_mp punch_ap punch_bd armor_lost breaches doses_used power "
        "ecm infrared camouflage bench_minutes",
        check=checks.check_suits,
    ),
    Part(
        "suit_fittings",
        SuitFitting,
        "suit name kind area first_slot slots capacity ap damage_type bd flags short_m medium_m long_m extreme_m "
        "burst shots fired",
        check=checks.check_suit_fittings,
    ),
    Part("suit_scars", SuitScar, "suit area number hits lost makeshift", check=checks.check_scars),
    Part(
        "loans",
        Loan,
        "vehicle lender state date principal_hundredths=principal months percent repossessed_on at",
        derived={"search_name": lambda loan: searchable(loan.lender)},
        check=checks.check_loans,
    ),
    Part("repayments", Repayment, "loan date hundredths=amount", check=checks.check_repayments),
    Part(
        "purchases",
        Purchase,
        "name quantity price_hundredths=price outcome category date months instalment_hundredths=instalment "
        "unpaid_hundredths=unpaid gain_waits at",
        derived={"search_name": lambda purchase: searchable(purchase.name)},
        check=checks.check_purchases,
    ),
)
