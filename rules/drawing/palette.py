"""Colours that stay apart for colour-blind readers. No meaning may rest on a colour alone."""

INK = "#24212b"
SOFT_INK = "#5d5866"
RULE = "#cfc8bd"
PAPER = "#ffffff"
CREAM = "#f8f4ec"
ACCENT = "#a82358"

# Okabe and Ito's hues, pushed apart in lightness. Unnamed players take them in this order.
PLAYER_COLOURS = {
    "blue": "#14568f",
    "green": "#86d2b1",
    "yellow": "#fbe159",
    "red": "#b43c0b",
    "black": "#33313a",
    "white": "#ffffff",
    "orange": "#f2ac3c",
    "purple": "#6b3f8f",
    "pink": "#f0b6d2",
}

# Lightness falls steadily along the scale, so it also reads in greyscale.
_HEAT = ("#fffbe0", "#f3dc74", "#8fbf7f", "#3a8a96", "#274b87", "#1b1646")


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])


def mix(first: str, second: str, share: float) -> str:
    """Return the colour that lies `share` of the way from the first to the second."""
    pairs = zip(_channels(first), _channels(second), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def heat(share: float) -> str:
    """Return the colour for a value from 0 (pale) to 1 (dark)."""
    place = min(max(share, 0), 1) * (len(_HEAT) - 1)
    step = min(int(place), len(_HEAT) - 2)
    return mix(_HEAT[step], _HEAT[step + 1], place - step)


def lightness(colour: str) -> float:
    """Return a value from 0 for black to 1 for white, as a greyscale printer sees it."""
    red, green, blue = _channels(colour)
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255


def ink_on(colour: str) -> str:
    """Return the colour in which to write on another."""
    return INK if lightness(colour) > 0.55 else PAPER
