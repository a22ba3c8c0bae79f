#import "layout.typ": *
#show: document-frame

#let has-portrait = "portrait.webp" in data.files

#grid(
  columns: if has-portrait { (1fr, 30mm) } else { 1fr },
  gutter: 5mm,
  stack(
    spacing: 4mm,
    display(28pt, data.title),
    text(size: 10pt, fill: muted, data.subtitle),
    grid(
      columns: (1fr,) * data.attributes.len(),
      gutter: 2mm,
      ..data.attributes.map(((key, score, link)) => block(
        width: 100%, inset: (y: 2.2mm), radius: 3pt, stroke: rule, fill: rgb("#f8f5ec"),
        align(center, stack(spacing: 1.8mm, text(fill: muted, key), display(22pt, score), text(size: 7pt, fill: muted)[link #link])),
      )),
    ),
  ),
  ..if has-portrait { (box(radius: 3pt, clip: true, image("portrait.webp", width: 100%, alt: "Portrait")),) },
)

#grid(
  columns: (1.5fr, 0.8fr, 1.2fr),
  gutter: 6mm,
  passage("Condition", stack(
    spacing: 3mm,
    ..data.tracks.map(((name, filled, count)) => stack(spacing: 1.5mm, [#name #text(fill: muted)[#filled of #count]], boxes(filled, count))),
    strong(data.states),
  )),
  listing("Movement", (1fr, auto), ("A turn",), data.movement, align: (left, right)),
  listing("Figures", (auto, 1fr), ("",), data.figures, align: (left, right)),
)

#listing("Skills", (1fr, 20mm, 14mm, 12mm, 18mm, 14mm, 11mm), ("Links", "TN", "Level", "Roll", "Chance", "XP"), data.skills, align: (left, left, left, right, right, right, right))
#listing("Traits", (1fr, 9mm, 2fr), ("TP", "Effect"), data.traits)
#listing("Weapons", (1fr, 18mm, 30mm, 22mm, 28mm, 16mm), ("AP/BD", "Range (m)", "Roll", "Shots", "Mass"), data.weapons, align: (left, left, left, left, left, right))
#listing("Armor", (1fr, 30mm, 50mm, 16mm), ("BAR M/B/E/X", "Covers", "Mass"), data.armor, align: (left, left, left, right))
#listing("Equipment", (1fr, 20mm), ("Mass",), data.equipment, align: (left, right))
#for (title, body) in data.texts { passage(title, body) }
