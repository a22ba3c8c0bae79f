"""Names for stars, planets and moons. Changing a list changes what every seed gives."""

from collections.abc import Collection

from campaigns.worlds.rules.luck import Luck

HEADS = (
    "Ald Amb Arv Ash Bel Bor Bran Cal Carr Cyr Dal Dorn Drav Eld Esk Fal Fen Gal Gorm Hal Hesk Ild Ish Jor Kald Kess "
    "Kor Lan Lor Mar Mel Mir Nar Nev Ond Orl Pell Quar Rav Rosk Sar Sel Sul Tam Thal Tor Ulm Val Vesk Wyn Yar Zan"
)
MIDDLES = "an ar en er il in or ov"
TAILS = "a ane ara ath eth ia ica ion is ix ora os oth um une us ay ey ine ada"
LITTLE_TAILS = "a i o y el et ie in"


def coin(stream: str, taken: Collection[str] = (), *, little: bool = False) -> str:
    luck = Luck(stream)
    while True:
        middle = luck.pick(MIDDLES.split()) if not little and luck.randint(1, 3) == 1 else ""
        name = luck.pick(HEADS.split()) + middle + luck.pick((LITTLE_TAILS if little else TAILS).split())
        if name not in taken:
            return name


def moon_names(stream: str, named: list[str], moons: int) -> list[str]:
    """Enough for all. Names to spare are kept, in case their moons come back."""
    names = list(named)
    while len(names) < moons:
        names.append(coin(f"{stream}/moon/{len(names)}", names, little=True))
    return names
