"""Small files in MegaMek's layouts, for a 'Mech of our own."""

import io
import zipfile

from combat.megamek.rules import mtf, mul
from core.files.uploads import Upload

ARM = ["Shoulder", "Upper Arm Actuator", "Lower Arm Actuator", "Hand Actuator"]
LEG = ["Hip", "Upper Leg Actuator", "Lower Leg Actuator", "Foot Actuator"]
SLOTS = {
    "Left Arm": ARM,
    "Right Arm": [*ARM, "PPC", "PPC", "PPC"],
    "Left Torso": ["IS Ammo SRM-4", "IS Ammo SRM-4", "Heat Sink"],
    "Right Torso": ["Medium Laser", "Medium Laser"],
    "Center Torso": ["Fusion Engine"] * 3 + ["Gyro"] * 4 + ["Fusion Engine"] * 3 + ["SRM 4"],
    "Head": ["Life Support", "Sensors", "Cockpit", "-Empty-", "Sensors", "Life Support"],
    "Left Leg": [*LEG, "Jump Jet"],
    "Right Leg": [*LEG, "Jump Jet"],
}
ARMOR = {"HD": 9, "CT": 14, "LT": 10, "RT": 10, "RTC": 7, "RTL": 5, "RTR": 5, "LA": 10, "RA": 10, "LL": 12, "RL": 12}
FIELDS = {"Config": "Biped", "techbase": "Inner Sphere", "era": 3025, "mass": 35, "heat sinks": "11 Single"}
FIELDS |= {"walk mp": 4, "jump mp": 2} | {f"{code} armor": points for code, points in ARMOR.items()}


def design(start="chassis:Marten\nmodel:MRT-1", fields=None, slots=None):
    """A field or a location that is given as None is left out."""
    lines = [start, "", *(f"{key}:{value}" for key, value in (FIELDS | (fields or {})).items() if value is not None)]
    lines += ["", "Weapons:1", "Large Laser, Head"]
    for heading, filled in (SLOTS | (slots or {})).items():
        if filled is not None:
            lines += ["", f"{heading}:", *filled, *["-Empty-"] * (12 - len(filled))]
    return "\n".join([*lines, "", "overview:Quick.", "mass:over the prose", "Medium Laser", ""])


def entity(inside="", chassis="Marten", model="MRT-1", kind="Biped", pilot='name="Ida Brandt" gunnery="3" hits="2"'):
    return f'<entity chassis="{chassis}" model="{model}" type="{kind}"><pilot {pilot}/> loose text {inside}</entity>'


def force(*entities):
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<unit>{"".join(entities)}</unit>'


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


def upload(content, name="file"):
    return Upload(name, io.BytesIO(content.encode() if isinstance(content, str) else content))


def read_design(*args, **parts):
    return mtf.read(upload(design(*args, **parts)))


def read_force(*entities):
    return mul.read(upload(force(*entities)))
