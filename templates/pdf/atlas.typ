// A planet's map, on a page of its own.
#import "layout.typ": *

#let glyph(path, size, color: ink) = image(width: size, format: "svg", bytes(
  "<svg xmlns='http://www.w3.org/2000/svg' viewBox='-12 -12 24 24'><path d='" + path + "' fill='none' stroke='"
    + color.to-hex() + "' stroke-width='1.4' stroke-linecap='round' stroke-linejoin='round'/></svg>",
))

#let surface(map) = layout(room => {
  let (left-edge, top-edge, width, height) = map.frame
  let unit = room.width / width
  let at(x, y, body) = place(
    dx: (x - left-edge - 200) * unit, dy: (y - top-edge - 30) * unit,
    box(width: 400 * unit, height: 60 * unit, align(center + horizon, body)),
  )
  block(width: room.width, height: height * unit, {
    for (x, y, cell, tile) in map.hexes {
      let (_, color, path, _) = map.tiles.at(tile)
      let corners = map.corners.map(((dx, dy)) => ((x + dx - left-edge) * unit, (y + dy - top-edge) * unit))
      place(polygon(fill: rgb(color), stroke: 0.3pt + muted, ..corners))
      at(x, y + 4, glyph(path, 22 * unit, color: ink.lighten(12%)))
      at(x, y - 10, text(size: 8 * unit, cell))
    }
    for (y, latitude, temperature) in map.rows {
      at(left-edge + 30, y, text(size: 10 * unit, fill: muted)[#latitude #h(3 * unit) #temperature])
    }
    for (x, y, path) in map.markers {
      at(x, y, box(fill: ink, radius: 50%, glyph(path, 20 * unit, color: white)))
    }
    for (x, y, words, region) in map.captions {
      let style = if region { (style: "italic") } else { (weight: 600) }
      at(x, y - 4, box(fill: white.transparentize(15%), outset: 1.5 * unit, radius: 1pt, text(size: 11 * unit, ..style, words)))
    }
  })
})

#let planet-map(map) = page(flipped: true, {
  block(below: 3mm)[#display(20pt, map.name) #h(3mm) #text(fill: muted, map.lead)]
  surface(map)
  par(leading: 1.5mm, map.tiles.values().map(((name, color, path, count)) => box[
    #box(fill: rgb(color), radius: 2pt, baseline: 30%, glyph(path, 5mm)) #name #aside(str(count))
  ]).join(h(4mm)))
  listing(
    "Places", (55mm, 40mm, 12mm, 1fr), ("Kind", "Cell", "Note"), split-rows: true,
    map.pins.map(((name, path, kind, secret, cell, note)) => (
      strong(name), [#box(baseline: 25%, glyph(path, 3.5mm)) #kind#if secret [, secret]], cell, note,
    )),
  )
})
