from tests.support.seasons import StoredSeason


def test_a_sheet_with_an_unreadable_rank_is_not_filed(umpire):
    played = StoredSeason(umpire, 3).to_orders()
    response = played.file(played.client(1), 1, {"targets-rank-2": "1-"})
    assert "A rank is a whole number" in response.text
    assert played.reload().state.turn.filing.final == []
