from campaigns import access
from gangs.ledger.write import ActionRequest, write
from gangs.models import Event

KIND = "announcement"


def announce(*, call: ActionRequest, campaign_id: str, headline: str, message: str = "") -> Event:
    """An announcement is only its event, so undoing the event takes it down."""
    with write(call, KIND, campaign_id=campaign_id) as w:
        access.require_running(access.arbitrating(call.actor, campaign_id).campaign)
        paragraphs = [line.strip() for line in message.splitlines() if line.strip()]
        return w.record(headline, details=paragraphs, shared=True)
