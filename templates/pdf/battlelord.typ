#import "layout.typ": *
#show: document-frame

#caption("Battlelords fighter")
#block(above: 3mm, display(26pt, data.title))
#block(above: 4mm, below: gap, text(fill: muted, data.lead))
#tiles(18pt, data.figures)
#block(above: 3mm, data.bonuses)

#listing(
  "Weapons", (1fr,) + (12mm,) * 8, data.brackets,
  data.weapons.map(((name, about, ..chances)) => ([#strong(name) \ #aside(about)], ..chances)),
  align: (left,) + (center,) * 8,
)
#listing("Locations", (32mm, 1fr, 22mm, 30mm, 30mm), ("Armor", "Threshold", "Integrity", "Absorption"), data.locations)
#listing("Armor", (1fr, 18mm, 22mm, 2fr), ("", "Encumbrance", "Its survival rolls"), data.armor)
#block(above: 4mm, below: 2.5mm, sticky: true, caption("Survival rolls"))
#tiles(13pt, data.survival)
#listing("Skills", (1fr, 30mm, 30mm), ("Level", "Chance"), data.skills)
#listing("Matrices", (1fr, 12mm, 3fr), ("Cost", ""), data.matrices)
#listing("Criticals", (1fr, 30mm, 30mm), ("Location", "Penalty"), data.criticals)
#if data.notes != "" { passage("Notes", data.notes) }
