from collections import Counter
from datetime import date, timedelta
from itertools import accumulate

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from core.journal.change import changing
from core.ledger.models import Account, Category
from core.ledger.services import Books
from core.ledger.statements import Statement, balances_on

DAYS = [date(3067, 2, 27) + timedelta(days=n) for n in range(5)]
POSTINGS = st.tuples(
    st.sampled_from(DAYS), st.integers(-500, 500).filter(bool), st.sampled_from([Category.WAGES, Category.FEE])
)


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(POSTINGS, max_size=8), st.booleans(), st.lists(st.sampled_from(DAYS), min_size=2, max_size=2))
def test_running_figures_agree_with_the_lines_even_if_dates_run_backwards(gm, postings, in_order, period):
    postings, (since, until) = sorted(postings) if in_order else postings, sorted(period)
    with changing(gm.user, None) as change:
        account = change.create(Account())
        for half in (postings[:3], postings[3:]):
            books = Books()
            for day, amount, category in half:
                books.post(account.pk, amount, "Pay", category, day)
            books.save(change)
        change.describe("Posted")

    whole = Statement(account.pk, oldest_first=True)
    assert [line.balance for line in whole[:]] == list(accumulate(amount for _, amount, _ in postings))

    statement, within = Statement(account.pk, since=since, until=until), [p for p in postings if since <= p[0] <= until]
    assert len(statement) == len(within)
    assert [line.amount for line in statement[1:4]] == [amount for _, amount, _ in reversed(within)][1:4]
    received, spent = Counter(), Counter()
    for _, amount, category in within:
        (received if amount > 0 else spent)[category] += abs(amount)
    assert {each.category: (each.received, each.spent) for each in statement.totals} == {
        category: (received[category], spent[category]) for category in {*received, *spent}
    }
    if in_order:
        assert balances_on([(account.pk, day) for day in DAYS]) == [
            sum(p[1] for p in postings if p[0] <= day) for day in DAYS
        ]
