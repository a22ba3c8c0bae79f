from rest_framework import serializers

from core.web.outputs import ModifierOutput, Output, strings


class MeasureOutput(Output):
    text = serializers.CharField(source="*", help_text="Such as O4, E7 or T2.")
    value = serializers.IntegerField()
    modifiers = ModifierOutput(source="why.terms", many=True)


class RankOutput(Output):
    grade = serializers.CharField()
    name = serializers.CharField(source="full_name")
    names = strings(source="options", help_text="Those that the tables offer at this grade.")
    role = serializers.CharField(help_text="The usual command at this grade.")
    address = serializers.CharField()
    corps = serializers.CharField(source="service.corps")
    service = serializers.CharField(source="service.faction.name")
    era = serializers.CharField(source="service.ladder.name")
    branch = serializers.CharField(source="service.branch")
    years_in_grade = serializers.IntegerField()
    spare_xp = serializers.IntegerField(help_text="Paid towards a grade that the service does not use.")
    secret = serializers.BooleanField()
    modifiers = ModifierOutput(source="why.terms", many=True)


class TitleOutput(Output):
    title_rank = serializers.IntegerField(source="rank")
    tp = serializers.IntegerField()
    honor = serializers.CharField(help_text="title, bloodname or caste rank.")
    name = serializers.CharField()
    names = strings(source="options", help_text="Those that the tables offer at this Title Rank.")
    address = serializers.CharField()
    nobility = serializers.CharField(source="nobility.name")
    tenure = serializers.CharField()
    peerage = serializers.CharField(allow_null=True)
    bloodname_bonus = serializers.IntegerField()
    secret = serializers.BooleanField()


class RungOutput(Output):
    code = serializers.CharField()
    name = serializers.CharField()
    xp = serializers.IntegerField(help_text="What the trait holds at this step.")
    cost = serializers.IntegerField(help_text="In XP, from where the character stands.")
    held = serializers.BooleanField()
    at_creation = serializers.BooleanField()


class StandingOutput(Output):
    styled_name = serializers.CharField(source="person.style", help_text="Such as “Hauptmann, Baroness”.")
    address = serializers.CharField()
    rank = RankOutput(source="person.rank", allow_null=True)
    title = TitleOutput(source="person.title", allow_null=True)
    title_is_dormant = serializers.BooleanField(source="person.title_is_dormant")
    respect = MeasureOutput(allow_null=True, help_text="The officer's grade that they rank with, if not their own.")
    at_court = serializers.DictField(
        child=MeasureOutput(), help_text="The Title Rank that the grade is worth, for any of: home, abroad, clans."
    )


class StandingChoicesOutput(Output):
    """As chosen. What is empty follows from the character."""

    corps = serializers.CharField()
    service = serializers.CharField()
    era = serializers.CharField()
    branch = serializers.CharField()
    province = serializers.CharField()
    clan = serializers.CharField()
    clan_role = serializers.BooleanField()
    kindraa = serializers.CharField()
    designation = serializers.CharField()
    commission_bought = serializers.BooleanField()
    nobility = serializers.CharField()
    tenure = serializers.CharField()
    peerage = serializers.CharField()
    kept_title = serializers.BooleanField()


class ProspectsOutput(StandingOutput):
    choices = StandingChoicesOutput(source="who.choices")
    rank_steps = RungOutput(many=True)
    title_steps = RungOutput(many=True)
    next_rank = RungOutput(allow_null=True)
    next_title = RungOutput(allow_null=True)


class ContenderOutput(Output):
    name = serializers.CharField()
    styled_name = serializers.CharField(source="style")


class ContestOutput(Output):
    basis = serializers.CharField(help_text="rank, respect, title, or rank and title.")
    first = MeasureOutput()
    second = MeasureOutput()
    lead = serializers.IntegerField(help_text="The steps by which the first is ahead. Below 0, the second is.")
    remark = serializers.CharField()


class PrecedenceOutput(Output):
    first = ContenderOutput(source="precedence.first")
    second = ContenderOutput(source="precedence.second")
    where = serializers.CharField(source="precedence.place.name")
    verdict = serializers.CharField(source="precedence.verdict")
    higher = serializers.UUIDField(source="higher_id", allow_null=True, help_text="Null between equals.")
    decided_by = serializers.CharField(source="precedence.decisive.basis", allow_null=True)
    contests = ContestOutput(source="precedence.contests", many=True)
    modifiers = ModifierOutput(many=True, help_text="On the first's CHA-based checks towards the second.")
    secrets_left_out = serializers.BooleanField()


class RankNameOutput(Output):
    grade = serializers.CharField()
    name = serializers.CharField()
    role = serializers.CharField(source="grade.role")
    xp = serializers.IntegerField(source="grade.xp")
    only_for = strings(help_text="Branches, provinces or an Order's groups of fields. Empty for everyone.")


class TableOutput(Output):
    key = serializers.CharField()
    name = serializers.CharField()


class RankTableOutput(TableOutput):
    note = serializers.CharField()
    seniority = strings(help_text="The corps in which a grade without a name is still a step up.")
    ranks = RankNameOutput(many=True)


class TitleNameOutput(Output):
    title_rank = serializers.IntegerField(source="rank")
    tp = serializers.IntegerField()
    name = serializers.CharField()
    masculine = serializers.CharField(source="forms.masculine")
    feminine = serializers.CharField(source="forms.feminine")
    address_masculine = serializers.CharField(source="forms.address_masculine")
    address_feminine = serializers.CharField(source="forms.address_feminine")


class TitleTableOutput(TableOutput):
    titles = TitleNameOutput(many=True)


class ClanOutput(TableOutput):
    freeborn = serializers.IntegerField(allow_null=True, help_text="Null where the freeborn may not serve.")
    favored_branch = serializers.CharField(allow_null=True)
    honored_role = serializers.CharField()


class DesignationOutput(TableOutput):
    duty = serializers.CharField()
    group = serializers.CharField()
