#import "layout.typ": *
#show: document-frame
#set text(size: 9pt)

#caption("Total Warfare pilot card")
#block(above: 3mm, display(26pt, data.title))
#block(above: 4mm, below: gap, text(fill: muted, data.lead))
#for row in data.ratings.chunks(5) { block(above: 1.6mm, tiles(22pt, row)) }

#if data.crews { passage("Hits taken", boxes(0, 6)) }
#listing(
  "Special abilities", (58mm, 1fr), ("Effect",),
  data.abilities.map(((name, holder, effects)) => (
    [#strong(name) \ #aside(holder)],
    grid(columns: (24mm, 1fr), gutter: 2mm, ..effects.map(((figure, note)) => (strong(figure), note)).flatten()),
  )),
)
#listing(
  "Weapons on foot", (58mm, 26mm, 1fr), ("Class", "For each trooper"),
  data.weapons.map(((name, role, figures)) => (strong(name), role, figures)),
)
#listing(
  "Armor on foot", (58mm, 26mm, 1fr), ("", "Working"),
  data.armor.map(((name, figure, note)) => (name, strong(figure), text(fill: muted, note))),
)
