"""Turning an upload into a small JPEG that holds nothing but the picture."""

import io

from PIL import ExifTags, Image, ImageOps

MOST_BYTES = 15 * 1024 * 1024
MOST_PIXELS = 50_000_000
SIDE = 480
FORMATS = ("JPEG", "PNG", "WEBP", "GIF")


class BadPicture(ValueError):
    pass


def prepare(upload: bytes) -> bytes:
    if len(upload) > MOST_BYTES:
        raise BadPicture(f"The file is over {MOST_BYTES // 1024 // 1024} MB.")
    too_large = BadPicture(f"The picture is over {MOST_PIXELS // 1_000_000} megapixels.")
    try:
        with Image.open(io.BytesIO(upload), formats=FORMATS) as image:
            if image.width * image.height > MOST_PIXELS:
                raise too_large
            image.draft(None, (SIDE, SIDE))
            upright = _upright(image)
    except BadPicture:
        raise
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError) as error:
        raise BadPicture("The file is not a whole JPEG, PNG, WebP or GIF picture.") from error
    # Off centre, because a miniature's face is near the top.
    square = ImageOps.fit(upright, (SIDE, SIDE), centering=(0.5, 0.25))
    clean = Image.new("RGB", square.size, "white")
    clean.paste(square, mask=square)
    saved = io.BytesIO()
    clean.save(saved, "JPEG", quality=85)
    return saved.getvalue()


def _upright(image: Image.Image) -> Image.Image:
    """Phones store a photograph sideways, with the turn in the metadata that is dropped."""
    turn = image.getexif().get(ExifTags.Base.Orientation)
    if image.mode == "I;16":  # Converting would clip its greys to white.
        image = image.point(lambda level: level / 257)
    plain = image.convert("RGBA")
    # Only the turn is kept, because Pillow rewrites the other tags and fails on a damaged one.
    plain.info = {}
    plain.getexif()[ExifTags.Base.Orientation] = turn
    return ImageOps.exif_transpose(plain)
