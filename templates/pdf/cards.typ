#import "layout.typ": *
#show: document-frame
#set text(size: 7pt)
#set par(leading: 0.45em)

#let weapons(rows) = if rows.len() > 0 {
  table(
    columns: (1fr, auto, auto, auto, auto),
    inset: (x, _) => (left: if x == 0 { 0pt } else { 5pt }, right: 0pt, y: 2.2pt),
    stroke: (_, _) => (bottom: rule),
    ..("Weapon", "Roll", "AP/BD", "Range (m)", "Shots").map(heading => text(size: 6pt, fill: muted, heading)),
    ..rows.map(((name, roll, ..rest)) => (name, text(fill: accent, weight: 600, roll), ..rest)).flatten(),
  )
}

// A line is a text, or pairs of a name and what it means.
#let entries(body) = if type(body) == str { body } else {
  body.map(((name, note)) => [#text(weight: 600, name) #h(2pt) #note]).join(linebreak())
}

#let card(npc) = stack(
  spacing: 1.6mm,
  [#display(13pt, npc.name) #h(1mm) #aside(npc.concept)],
  grid(
    columns: (1fr,) * npc.attributes.len(),
    align: center,
    inset: (y: 1mm),
    fill: tint,
    ..npc.attributes.map(((key, score)) => [#aside(key) #strong(score)]),
  ),
  grid(
    columns: (12mm, 1fr),
    row-gutter: 1mm,
    align: horizon,
    ..npc.tracks.map(((name, filled, count)) => (aside(name), if count > 60 [#filled of #count] else { boxes(filled, count) })).flatten(),
  ),
  weapons(npc.weapons),
  grid(columns: (9mm, 1fr), row-gutter: 1.3mm, ..npc.lines.map(((label, body)) => (aside(label), entries(body))).flatten()),
)

#if data.cards.len() == 0 [There are no NPCs to print.]

// The dashes are where to cut.
#grid(
  columns: (1fr, 1fr),
  inset: 2.5mm,
  stroke: (thickness: 0.5pt, paint: muted, dash: "dashed"),
  ..data.cards.map(npc => grid.cell(breakable: false, card(npc))),
)
