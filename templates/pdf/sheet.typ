#import "layout.typ": *
#show: document-frame

#let portrait = if "portrait.webp" in data.files {
  (box(radius: 3pt, clip: true, image("portrait.webp", width: 100%, alt: "Portrait")),)
} else { () }

#grid(
  columns: (1fr, ..portrait.map(_ => 28mm)),
  gutter: gap,
  stack(
    spacing: 3.4mm,
    display(if data.title.clusters().len() > 36 { 18pt } else { 28pt }, data.title),
    text(size: 9.5pt, fill: muted, data.subtitle),
    tiles(22pt, data.attributes),
  ),
  ..portrait,
)

#block(above: 4mm, grid(
  columns: (1.35fr, 0.65fr, 1fr),
  gutter: gap,
  passage("Condition", stack(
    spacing: 2mm,
    ..data.tracks.map(((name, filled, count)) => grid(
      columns: (21mm, 1fr),
      stack(spacing: 1.2mm, name, aside[#filled of #count]), boxes(filled, count),
    )),
    strong(data.states),
  )),
  listing("Movement", (1fr, auto), ("A turn",), data.movement, align: (left, right)),
  listing("Figures", (auto, 1fr), ("",), data.figures, align: (left, right)),
))

// A name, with small print below it if there is any.
#let annotated(name, small) = if small == "" { name } else [#name \ #aside(small)]

#let skills = listing(
  "Skills",
  (1fr, 16mm, 12mm, 9mm, 13mm, 12mm, 8mm),
  ("Links", "TN", "Level", "Roll", "Chance", "XP"),
  data.skills.map(((name, specialty, links, tn, level, roll, chance, xp)) => (
    annotated(name, specialty), aside(links), tn, level, text(fill: accent, weight: 600, roll), chance, aside(xp),
  )),
  align: (left, left, left, right, right, right, right),
)
#let traits = listing(
  "Traits",
  (1fr, auto),
  ("TP",),
  data.traits.map(((name, effect, tp)) => (annotated(name, effect), tp)),
  align: (left, right),
  // A long note can be taller than a page.
  split-rows: data.traits.any(((_, effect, _)) => effect.len() > 600 or "\n" in effect),
)
#block(above: 4mm, grid(columns: (2fr, 1fr), gutter: gap, skills, traits))

#listing(
  "Weapons",
  (1fr, 18mm, 32mm, 24mm, 30mm, 16mm),
  ("AP/BD", "Range (m)", "Roll", "Shots", "Mass"),
  data.weapons,
  align: (left, left, left, left, left, right),
)
#listing(
  "Armor",
  (1fr, 18mm, 86mm, 16mm),
  ("M/B/E/X", "Covers", "Mass"),
  data.armor,
  align: (left, left, left, right),
)

#if data.equipment.len() > 0 {
  let halves = data.equipment.chunks(calc.max(3, calc.ceil(data.equipment.len() / 2)))
  block(above: 4mm, grid(
    columns: (1fr,) * halves.len(),
    gutter: gap,
    ..halves.map(rows => listing("Equipment", (1fr, auto), ("Mass",), rows, align: (left, right))),
  ))
}

#for (title, rows) in data.particulars {
  listing(title, (52mm, 1fr), ("",), rows, split-rows: true)
}

#for (title, body) in data.texts { passage(title, body) }
