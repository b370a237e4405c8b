import io

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from PIL import ExifTags, Image

from gangs import portraits
from gangs.actions import details
from tests.cast import post
from tests.gangs.ledger.undoing import undo


def saved(image, kind="JPEG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def prepared(upload):
    return Image.open(io.BytesIO(portraits.prepare(upload)))


def photograph():
    """Stored on its side: the white half belongs at the top."""
    image, exif = Image.new("RGB", (600, 600)), Image.Exif()
    image.paste("white", (0, 0, 300, 600))
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "Secret"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSMapDatum] = "Secret"
    return saved(image, exif=exif, comment="Secret", xmp=b"Secret")


def test_a_photograph_is_turned_upright_and_loses_its_metadata():
    picture = prepared(photograph()).convert("L")
    assert picture.getpixel((400, 50)) > 240
    assert picture.getpixel((50, 400)) < 15
    assert b"Secret" not in portraits.prepare(photograph())
    assert not prepared(photograph()).getexif()


def test_damaged_metadata_is_no_obstacle():
    # The artist's name, which is text, is relabelled as the resolution, which is a number.
    damaged = photograph().replace(b"\x01\x3b\x00\x02", b"\x01\x1a\x00\x02", 1)
    assert damaged != photograph()
    assert portraits.prepare(damaged) == portraits.prepare(photograph())


@pytest.mark.parametrize(
    ("mode", "colour", "kind", "size", "grey"),
    [
        ("RGB", "grey", "WEBP", (1600, 900), 128),
        ("L", 128, "GIF", (1, 1), 128),
        ("CMYK", (0, 0, 0, 127), "JPEG", (3, 900), 128),
        ("I;16", 128 * 257, "PNG", (50, 50), 128),
        ("RGBA", (0, 0, 0, 0), "PNG", (50, 50), 255),
    ],
)
def test_any_picture_becomes_a_small_square_jpeg(mode, colour, kind, size, grey):
    picture = prepared(saved(Image.new(mode, size, colour), kind))
    assert (picture.format, picture.size) == ("JPEG", (480, 480))
    assert picture.convert("L").getpixel((240, 240)) == pytest.approx(grey, abs=4)


BAD = {
    "empty": (lambda: b"", "not a whole"),
    "drawing": (lambda: b"<svg xmlns='http://www.w3.org/2000/svg'/>", "not a whole"),
    "other format": (lambda: saved(Image.new("RGB", (9, 9)), "TIFF"), "not a whole"),
    "cut short": (lambda: photograph()[:2000], "not a whole"),
    "heavy": (lambda: photograph() + bytes(15 * 1024 * 1024), "over 15 MB"),
    "vast": (lambda: saved(Image.new("1", (8000, 7000)), "PNG"), "over 50 megapixels"),
}


@pytest.mark.parametrize("case", BAD)
def test_a_bad_file_says_what_is_wrong(case):
    make, cause = BAD[case]
    with pytest.raises(portraits.BadPicture, match=cause):
        portraits.prepare(make())


def upload(client, dogs, content):
    client.force_login(dogs.user)
    file = SimpleUploadedFile("tusk.jpg", content)
    address = reverse("gang-portrait", args=[dogs.id])
    return post(client, address, fighter_id=dogs.fighter("Tusk").id, jpeg=file)


def test_a_bad_upload_changes_nothing(client, dogs):
    reply = upload(client, dogs, b"Not a picture")
    assert (reply.status_code, dogs.card("Tusk").portrait_id) == (422, "")
    assert "not a whole JPEG" in reply.text


def test_a_portrait_is_as_private_as_its_gang(client, dogs, violets):
    upload(client, dogs, photograph())
    picture_id = dogs.card("Tusk").portrait_id
    address = reverse("picture", args=[dogs.id, picture_id])
    reply = client.get(address)
    assert (reply["Content-Type"], reply.content) == ("image/jpeg", portraits.prepare(photograph()))
    assert "private" in reply["Cache-Control"]
    client.force_login(violets.user)
    assert client.get(address).status_code == 404
    assert client.get(reverse("picture", args=[violets.id, picture_id])).status_code == 404
    dogs.arrange(shared=True)
    assert client.get(address).status_code == 200


def test_a_removed_portrait_comes_back_with_an_undo(client, dogs):
    upload(client, dogs, photograph())
    picture_id = dogs.card("Tusk").portrait_id
    removed = dogs.do(details.set_portrait, fighter_id=dogs.fighter("Tusk").id)
    assert dogs.card("Tusk").portrait_id == ""
    assert client.get(reverse("picture", args=[dogs.id, picture_id])).status_code == 404
    undo(dogs.user, removed)
    assert dogs.card("Tusk").portrait_id == picture_id
