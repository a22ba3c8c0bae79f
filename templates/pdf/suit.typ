#import "layout.typ": *
#show: document-frame

#let area(key) = {
  let (name, slots) = data.areas.at(key)
  block(width: 100%, inset: 2.2mm, radius: 3pt, stroke: 0.7pt + ink, breakable: false, {
    align(center, caption(name))
    grid(
      columns: (auto, 1fr, auto),
      column-gutter: 2mm,
      row-gutter: 1.1mm,
      align: horizon,
      ..slots.map(((die, label, hits, most)) => (
        text(fill: muted, die), if hits >= most { strike(label) } else { label }, boxes(hits, most),
      )).flatten(),
    )
  })
}

#display(26pt, data.title) #h(2mm) #text(fill: muted, data.subtitle)

#tiles(16pt, data.figures)

#if data.armor.last() > 0 { grid(columns: (auto, 1fr), gutter: gap, align: horizon, caption("Armor lost"), boxes(..data.armor)) }

#grid(
  columns: (1fr, 1fr, 1fr),
  gutter: 2.5mm,
  aside(data.criticals), area("head"), [],
  area("left_arm"), area("front"), area("right_arm"),
  area("left_leg"), area("rear"), area("right_leg"),
)

#listing("Weapons", (52mm, 1fr), ("",), data.weapons)
#listing("Built in", (52mm, 1fr), ("",), data.built_in)
#if data.troubles.len() > 0 { passage("Damage", data.troubles.join("\n")) }
