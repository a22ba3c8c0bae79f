from campaigns.league_records.rules.ranking import Game, ranked

ENEMY = Game(won_bid=False)


def test_equal_victory_points_share_a_rank_and_the_next_is_skipped():
    table = ranked({"Coyote": [ENEMY], "Falcon": [Game(True, 5)], "Viper": [None], "Wolf": [Game(True, 5)]})
    assert [(each.rank, each.force) for each in table] == [(1, "Falcon"), (1, "Wolf"), (3, "Coyote"), (3, "Viper")]


def test_running_the_enemy_is_a_game_and_staying_away_is_not():
    (wolf,) = ranked({"Wolf": [Game(True, 4), ENEMY, None, Game(True, 0), Game(True, 3)]})
    assert (wolf.played, wolf.bids_won, wolf.victory_points) == (4, 3, 7)
    assert wolf.running == [0, 4, 4, 4, 4, 7]


def test_an_empty_league_has_an_empty_table():
    assert ranked({}) == []
