"""Deleting an account, through the same actions that its owner could take one by one."""

from axes.utils import reset
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet

from campaigns.membership.actions import arbiter_handover, membership
from campaigns.models import Membership
from gangs.actions import copy_archive_delete
from gangs.ledger.write import ActionRequest


def places(user: User) -> QuerySet[Membership]:
    playing = Membership.objects.filter(gang__owner=user, active=True)
    return playing.select_related("campaign", "gang").order_by("campaign_id", "id")


@transaction.atomic
def delete_account(user: User) -> None:
    """House rules go with it, but their published versions stay for whoever has pinned them."""
    # A double click waits here, and then finds nothing to do.
    if not User.objects.select_for_update(no_key=True).filter(pk=user.pk).first():
        return
    for campaign_id, gang_id in places(user).values_list("campaign_id", "gang_id"):
        membership.leave(call=ActionRequest(user), campaign_id=campaign_id, gang_id=gang_id)
    for gang in user.gangs.order_by("id"):
        copy_archive_delete.delete_gang(call=ActionRequest(user), gang_id=gang.id, name=gang.name)
    for campaign in arbiter_handover.arbitrated(user):
        arbiter_handover.step_down(call=ActionRequest(user), campaign_id=campaign.id)
    LogEntry.objects.filter(content_type__model="user", object_id=str(user.pk)).delete()
    reset(username=user.username)
    User.objects.filter(pk=user.pk).delete()
