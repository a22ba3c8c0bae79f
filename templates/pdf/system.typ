#import "layout.typ": *
#import "atlas.typ": planet-map
#show: document-frame
#set text(size: 9pt)

#let zone = rgb("#e3f0e6")
#let globes = (
  empty: (0.6mm, luma(190)),
  asteroid_belt: (0.7mm, luma(120)),
  dwarf_terrestrial: (1.5mm, luma(150)),
  terrestrial: (2.6mm, rgb("#6f9fcf")),
  giant_terrestrial: (3.3mm, rgb("#c0704c")),
  gas_giant: (4.3mm, rgb("#e0b374")),
  ice_giant: (3.6mm, rgb("#7cc4d8")),
)
#let globe(body) = {
  let (radius, fill) = globes.at(body)
  let one = circle(radius: radius, fill: fill)
  if body == "asteroid_belt" { stack(spacing: 1mm, ..(one,) * 4) } else { one }
}
#let remarks(notes) = for (title, words) in notes { block(above: 2.5mm)[*#title.* #words] }

#caption(data.kind)
#block(above: 3mm, below: gap, display(26pt, data.title))
#tiles(14pt, data.figures)
#block(above: 3mm, aside(data.lead))

#grid(
  columns: (14mm,) + (1fr,) * data.orbits.len(),
  rows: (13mm, 4mm),
  align: center + horizon,
  fill: (x, _) => if x > 0 and data.orbits.at(x - 1).zone { zone },
  circle(radius: 6mm, fill: rgb("#f5c04a")), ..data.orbits.map(orbit => globe(orbit.body)),
  [], ..data.orbits.map(orbit => aside(orbit.slot)),
)

#listing(
  "Orbits", (24mm, 36mm, 30mm, 1fr), ("Name", "Body", "Surface"),
  data.orbits.map(orbit => (
    [#orbit.slot #if orbit.zone { aside[life zone] }], strong(orbit.name), orbit.kind, orbit.gist,
  )),
)
#remarks(data.notes)

#for world in data.worlds {
  block(breakable: false, above: 4mm, passage(world.name, grid(
    columns: (1fr,) * 4,
    gutter: 3mm,
    ..world.lines.map(((name, figure, note)) => stack(
      spacing: 1.4mm, aside(name), strong(figure), ..if note != "" { (aside(note),) },
    )),
  )))
  remarks(world.notes)
}

#for map in data.maps { planet-map(map) }
