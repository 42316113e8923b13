"""A picture's two main colours, and whatever is marked in others."""

import io
import warnings
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from rlcore.arrays import Bools, Floats
from rlcore.validation import InputError

MAX_PIXELS = 36_000_000
FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF")
SAMPLE = 250_000  # pixels
VIVID = 60  # of 255: this far from every blend of the two main colours, a pixel is a mark


@dataclass(frozen=True)
class Inks:
    picture: Image.Image  # RGB
    dark: Bools
    light: Bools  # a pixel that is neither is marked
    blends: float  # the share of pixels that are well between the two


def open_picture(content: bytes) -> Image.Image:
    too_large = InputError(f"the picture is past the limit of {MAX_PIXELS // 10**6} million pixels")
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(io.BytesIO(content), formats=FORMATS)
            if picture.width * picture.height <= MAX_PIXELS:
                return _opaque(ImageOps.exif_transpose(picture))
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        raise InputError("the picture is damaged: its header cannot be read") from None
    except Exception as error:  # Pillow's decoders raise errors of many kinds
        raise InputError(f"the picture is damaged: {error}") from None
    raise too_large


def _opaque(picture: Image.Image) -> Image.Image:
    if picture.mode.startswith(("I", "F")):  # more than 8 bits, which converting would clip
        shades = np.asarray(picture)
        picture = Image.fromarray((shades > shades.max() / 2).astype(np.uint8) * 255)
    if not picture.has_transparency_data:
        return picture.convert("RGB")
    picture = picture.convert("RGBA")
    alpha = picture.getchannel("A")
    shades = np.array(picture.convert("L").histogram(alpha))
    all_light = shades[:128].sum() < 0.02 * shades.sum()
    paper = Image.new("RGB", picture.size, "black" if all_light else "white")
    paper.paste(picture, mask=alpha)
    return paper


def separate(picture: Image.Image) -> Inks:
    dark, light = sorted(_main_colors(picture), key=np.sum)
    span = np.linalg.norm(light - dark)
    along = (light - dark) / span
    shade = _project(picture, along * 200 / span, dark, 28)  # 28 is dark, and 228 light
    marked = np.zeros(shade.shape, bool)
    for across in np.linalg.svd(along[None])[2][1:]:
        offset = _project(picture, across, dark, 128)
        marked |= (offset < 128 - VIVID) | (offset > 128 + VIVID)
    blends = np.count_nonzero(marked | ((shade > 78) & (shade < 178))) / shade.size
    return Inks(picture, (shade < 128) & ~marked, (shade >= 128) & ~marked, blends)


def _project(
    picture: Image.Image, onto: Floats, origin: Floats, zero: int
) -> np.typing.NDArray[np.uint8]:
    return np.asarray(picture.convert("L", (*onto.tolist(), float(zero - onto @ origin))))


def _main_colors(picture: Image.Image) -> tuple[Floats, Floats]:
    """The commonest colour, and the one that stands out most against it."""
    shrink = min(1.0, (SAMPLE / (picture.width * picture.height)) ** 0.5)
    size = (max(1, int(picture.width * shrink)), max(1, int(picture.height * shrink)))
    pixels = np.asarray(picture.resize(size, Image.Resampling.NEAREST)).reshape(-1, 3)
    bins = (pixels >> 5) @ np.array([64, 8, 1])
    counts = np.bincount(bins)
    colors = (
        np.stack([np.bincount(bins, channel) for channel in pixels.T], 1)
        / np.maximum(counts, 1)[:, None]
    )
    paper = colors[counts.argmax()]
    distance = np.linalg.norm(colors - paper, axis=1)
    weight = counts * distance**2 * (distance > VIVID)
    if not weight.any():
        raise InputError("found no maze: the picture is all one colour")
    grey = np.ptp(colors, axis=1) < VIVID / 2
    if weight[grey].sum() > 0.25 * weight.sum():  # a route in colour may outweigh thin black walls
        weight *= grey
    return paper, colors[weight.argmax()]
