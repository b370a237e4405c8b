from collections.abc import Iterable, Mapping
from typing import Any

import msgspec
from django.db import models
from django.db.models import F, Q
from django.urls import reverse
from django.utils import timezone

from armoury.store.upgraded_field import UpgradedJSONField
from campaigns.models.campaign import Campaign
from campaigns.models.upgrades import LOT
from campaigns.offers.rules import Lot
from gangs.models import Gang, Row
from gangs.models.roster import NAME_LENGTH

NOTE_LENGTH = 200


class Proposal(Row):
    """Something put to one gang by another. It keeps their names, and outlives them."""

    class Status(models.TextChoices):
        OPEN = "open"  # The recipient has yet to answer.
        ACCEPTED = "accepted"
        DECLINED = "declined"
        WITHDRAWN = "withdrawn"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="%(class)ss")
    proposer = models.ForeignKey(Gang, models.SET_NULL, null=True, related_name="+")
    proposer_name = models.CharField(max_length=NAME_LENGTH)
    recipient = models.ForeignKey(Gang, models.SET_NULL, null=True, related_name="+")
    recipient_name = models.CharField(max_length=NAME_LENGTH)
    note = models.CharField(max_length=NOTE_LENGTH, blank=True)
    status = models.CharField(max_length=10, choices=Status, default=Status.OPEN)
    made = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True
        constraints = [
            models.CheckConstraint(
                condition=~Q(proposer=F("recipient")), name="%(class)s_needs_two_gangs"
            )
        ]

    @property
    def gang_ids(self) -> list[str]:
        return [gang_id for gang_id in (self.proposer_id, self.recipient_id) if gang_id]

    @classmethod
    def also_needs(cls, values: Mapping[str, Any]) -> Iterable[str]:
        gang_ids = filter(None, (values["proposer_id"], values["recipient_id"]))
        return [f"{gang_id}:campaign" for gang_id in gang_ids]


class Offer(Proposal):
    """Nothing is set aside for it: both lots are checked again when it is accepted."""

    terms = UpgradedJSONField(LOT, help_text="The proposer's lot, then the recipient's.")

    def __str__(self) -> str:
        return f"From {self.proposer_name} to {self.recipient_name}"

    def get_absolute_url(self) -> str:
        return reverse("offers", args=[self.campaign_id])

    @property
    def gives(self) -> Lot:
        return msgspec.convert(self.terms[0], Lot)

    @property
    def asks(self) -> Lot:
        return msgspec.convert(self.terms[1], Lot)
