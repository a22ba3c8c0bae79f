#import "layout.typ": *
#show: document-frame

#let scale = 0.17mm
#let ticks = boxes.with(size: 2.8mm)

// In even rows, so that a tally can be counted at a glance.
#let tally(filled, count, row: 15) = stack(
  spacing: 0.7mm,
  ..range(0, count, step: row).map(first => ticks(filled - first, calc.min(row, count - first))),
)

#let diagram(sheet) = box(width: 220 * scale, height: sheet.diagram_height * scale, for zone in sheet.zones.values() {
  let (x, y, points, ..) = zone.outline
  let gone = zone.damage.first() == zone.damage.last()
  let corners = points.chunks(2).map(corner => corner.map(each => each * scale))
  place(polygon(fill: if gone { luma(190) } else { tint }, stroke: 0.7pt + ink, ..corners))
  place(dx: (x - 20) * scale, dy: (y - 14) * scale, box(width: 40 * scale, align(center, stack(
    spacing: 2pt, display(9.5pt, zone.mark.first()), text(size: 6pt, fill: muted, zone.mark.last()),
  ))))
})

#let area(sheet, key) = if key in sheet.zones {
  let zone = sheet.zones.at(key)
  block(width: 100%, inset: 2mm, radius: 3pt, stroke: 0.7pt + ink, breakable: false, {
    set block(spacing: 1.6mm)
    set par(spacing: 1.6mm)
    grid(columns: (auto, 1fr), align: (bottom, right + bottom), caption(zone.name), aside(zone.figures))
    tally(..zone.damage)
    if zone.slots.len() > 0 {
      line(length: 100%, stroke: rule)
      set text(size: 7.5pt)
      grid(
        columns: (1fr, auto), column-gutter: 1mm, row-gutter: 0.7mm, align: (horizon, right + horizon),
        ..zone.slots.map(((name, hits, most)) => (if hits >= most { strike(name) } else { name }, tally(hits, most, row: 8))).flatten(),
      )
    }
  })
}

#let areas(sheet, ..keys) = stack(spacing: 2mm, ..keys.pos().map(key => area(sheet, key)).filter(each => each != none))

#let warrior(sheet) = {
  caption("Warrior")
  let blank = box(width: 100%, height: 2.6mm, stroke: (bottom: rule))
  block(above: 2mm, grid(
    columns: (auto, 1fr), gutter: 2mm, align: horizon,
    ..sheet.warrior.map(((label, value)) => (aside(label), if value == "" { blank } else { value })).flatten(),
    ..if sheet.hits != none { (aside("Hits"), boxes(..sheet.hits)) },
  ))
}

// Every point of heat has a box, and those at which something happens say what.
#let heat(levels) = if levels.len() > 0 {
  let effects = levels.to-dict()
  let cell(n) = grid(
    columns: (4mm, 4.5mm, 1fr), align: horizon,
    ticks(0, 1), text(size: 7.5pt, str(n)), aside(effects.at(str(n), default: "")),
  )
  let top = int(levels.last().first())
  block(above: 3mm, breakable: false, {
    caption("Heat")
    block(above: 2mm, grid(
      columns: (0.9fr, 0.9fr, 1.15fr, 1.3fr, 1.25fr),
      ..range(1, top + 1).chunks(calc.ceil(top / 5)).map(part => stack(spacing: 0.7mm, ..part.map(cell))),
    ))
  })
}

#for sheet in data.sheets {
  pagebreak(weak: true)
  set block(spacing: 3mm)
  block[#display(24pt, sheet.name) #h(2mm) #text(fill: muted, sheet.about)]
  tiles(13pt, sheet.figures)
  let picture = align(center, diagram(sheet))
  grid(columns: (1fr, 1fr, 1fr), gutter: 2.5mm, ..if "head" in sheet.zones {(
    stack(spacing: 3mm, warrior(sheet), areas(sheet, "left_arm", "left_leg")),
    areas(sheet, "head", "torso", "rear"),
    stack(spacing: 2mm, picture, areas(sheet, "right_arm", "right_leg")),
  )} else {(warrior(sheet), areas(sheet, "turret", "body", "tracks", "squad"), picture)})
  listing("Weapons", (2fr, 1.3fr, ..(0.7fr,) * 5), ("Where", "Heat", "Damage", "Minimum", "Range", "To hit"), sheet.weapons)
  grid(
    columns: (auto, auto, 1fr), column-gutter: 3mm, row-gutter: 1.2mm, align: horizon,
    ..sheet.ammunition.map(((name, left, spent)) => (name, aside(left), if spent != none { ticks(..spent) })).flatten(),
  )
  heat(sheet.heat)
}
