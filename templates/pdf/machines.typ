#import "layout.typ": *
#show: document-frame
#for sheet in data.sheets { display(26pt, sheet.name) }
