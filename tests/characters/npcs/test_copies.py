import pytest

from characters.identity.bundles import part_models


@pytest.mark.parametrize("part", part_models())
def test_every_part_says_whether_a_copy_keeps_it_and_resets_only_its_own_columns(part):
    assert "lasting" in vars(part), f"Say whether an unhurt copy of an NPC keeps its {part.__name__}."
    assert set(part.as_new) <= {column.attname for column in part._meta.concrete_fields}


@pytest.mark.parametrize("part", [each for each in part_models() if vars(each).get("lasting")])
def test_a_part_that_is_kept_points_to_none_that_is_left_behind(part):
    targets = {column.related_model for column in part._meta.concrete_fields}
    assert [each for each in part_models() if each in targets and not each.lasting] == []
