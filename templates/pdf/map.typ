#import "atlas.typ": *
#show: document-frame

#planet-map(data.map)
