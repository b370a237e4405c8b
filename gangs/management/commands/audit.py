"""Check every gang's figures against its rows and history."""

from typing import Any

from django.core.management.base import BaseCommand
from django.db import transaction

from armoury.common.wording import count
from armoury.schema.upgrades import CannotUpgrade
from gangs.ledger import audit
from gangs.ledger.snapshots import UnknownName
from gangs.models import Gang


class Command(BaseCommand):
    help = __doc__

    def handle(self, *args: Any, **options: Any) -> None:
        gang_ids = list(Gang.objects.order_by("name").values_list("id", flat=True))
        found = sum(self.audit(gang_id) for gang_id in gang_ids)
        self.stdout.write(f"Audited {count(len(gang_ids), 'gang')}: {count(found, 'difference')}.")
        if found:
            raise SystemExit(1)

    @transaction.atomic
    def audit(self, gang_id: str) -> int:
        # Locked, so that a purchase made during the audit is not taken for a fault.
        gang = Gang.objects.select_for_update(no_key=True).filter(id=gang_id).first()
        try:
            differences = audit.differences(gang) if gang else []
        except (UnknownName, CannotUpgrade) as error:
            differences = [f"it cannot be audited. {str(error).removesuffix('.')}"]
        for difference in differences:
            self.stdout.write(f"{gang} ({gang_id}): {difference}.")
        return len(differences)
