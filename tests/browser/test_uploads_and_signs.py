"""What turns on a browser's own controls: the file picker, and the number box."""

from django.urls import reverse
from PIL import Image
from playwright.sync_api import expect

from gangs import portraits
from tests.armoury.editing.desk import Desk
from tests.cast import goliaths, make_user


def signed_in(page, client, live_server):
    cookie = {"name": "sessionid", "value": client.cookies["sessionid"].value}
    page.context.add_cookies([cookie | {"url": live_server.url}])
    return page


def test_a_50_megapixel_photograph_becomes_a_portrait(new_page, client, live_server, tmp_path):
    dogs, photograph = goliaths(make_user("owner")), tmp_path / "IMG_0001.jpg"
    Image.new("RGB", (8160, 6144), "teal").save(photograph)
    client.force_login(dogs.user)
    page = signed_in(new_page(390), client, live_server)
    page.goto(reverse("fighter", args=[dogs.id, dogs.fighter("Tusk").id]))
    picker = page.locator("input[type=file]")
    expect(picker).to_have_attribute("accept", portraits.ACCEPT)
    picker.set_input_files(photograph)
    page.get_by_role("button", name="Upload").click()
    expect(page.get_by_alt_text("Portrait of Tusk")).to_be_visible()


def test_a_pasted_dash_keeps_its_sign_in_the_editor(new_page, client, live_server):
    desk = Desk(client, make_user("arbiter"), "gang-war")
    page = signed_in(new_page(390), client, live_server)
    page.goto(desk.url("entry", "traits", entry="rapid-fire"))
    page.evaluate("document.querySelectorAll('details').forEach((each) => each.open = true)")
    page.locator("[name=effects-1-hit]").select_text()
    page.keyboard.insert_text("\N{EN DASH}1")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Saved Rapid Fire in the draft.")).to_be_visible()
    assert desk.draft.trait["rapid-fire"].effects[0].hit == -1
