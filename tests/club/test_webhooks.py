import pytest

from club import webhooks

pytestmark = pytest.mark.usefixtures("time")


@pytest.mark.parametrize(
    ("url", "allowed"),
    [
        ("https://discord.com/api/webhooks/1/a-B_c", True),
        ("https://hooks.slack.com/services/T/B/x", True),
        ("http://discord.com/api/webhooks/1/a", False),
        ("https://discord.com.example.org/", False),
        ("https://discord.com@example.org/", False),
        ("https://discord.com:8443/", False),
        ("https://discord.com/a b", False),
    ],
)
def test_a_webhook_goes_to_discord_or_slack_alone(url, allowed):
    assert webhooks.allowed(url) == allowed
