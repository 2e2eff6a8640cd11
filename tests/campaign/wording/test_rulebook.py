from tests.support.games import StoredGame


def test_the_rules_page_follows_the_house_rules_and_marks_our_rulings(umpire, client):
    usual = client.get(StoredGame(umpire).url("rules/")).text
    own = client.get(StoredGame(umpire, tolls=True, grace_minutes=None, buy_back_price=7).url("rules/")).text
    assert ["offer a toll, which" in page for page in (usual, own)] == [False, True]
    assert ["more than 15 min" in page for page in (usual, own)] == [True, False]
    assert "pay 7 talents" in own
    assert usual.count('class="ruling"') > 15
