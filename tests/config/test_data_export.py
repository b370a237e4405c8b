import io
import json
import zipfile

import pytest

from armoury.editor import actions as editing
from armoury.files import ruleset_file
from armoury.store import catalogue
from gangs.files import reader
from tests.campaigns.cast import make_campaign

pytestmark = pytest.mark.sqlite


def test_the_download_holds_ones_own_data_in_files_that_load(client, arbiter, dogs, violets):
    campaign = make_campaign(arbiter, dogs, violets)
    make_campaign(arbiter, name="Elsewhere")
    house = editing.begin(dogs.user, "../Club rules", catalogue.find(dogs.user, "gang-war"))
    editing.publish(dogs.user, house.id)
    client.force_login(dogs.user)
    folder = zipfile.ZipFile(io.BytesIO(client.get("/account/download/").content))
    gang, rules = f"gangs/slag-dogs-{dogs.id}", f"house-rules/club-rules-{house.id}"
    assert folder.namelist() == [
        "account.json",
        *(f"{gang}/gang.json", f"{gang}/history.json"),
        *(f"{rules}/draft.json", f"{rules}/v1.json"),
        f"campaigns/dust-falls-{campaign.id}.xlsx",
    ]
    assert reader.read_sheet(folder.read(f"{gang}/gang.json")).rating == 530
    assert json.loads(folder.read(f"{gang}/history.json"))[-1]["balance"] == 470
    assert ruleset_file.read(folder.read(f"{rules}/v1.json")).ruleset.name == "../Club rules"
