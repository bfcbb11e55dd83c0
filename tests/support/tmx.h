/* The text of small maps from Tiled, whose tiles are 8 pixels. */
#ifndef TESTS_SUPPORT_TMX_H
#define TESTS_SUPPORT_TMX_H

#define TMX(width, height, body)                                                                   \
    "<map orientation='orthogonal' width='" #width "' height='" #height                            \
    "' tilewidth='8' tileheight='8'>" body "</map>"

/* The sample image, of 4x2 tiles. */
#define SHEET(body)                                                                                \
    "<tileset firstgid='1' name='dock' tilewidth='8' tileheight='8'><image source='" SAMPLES       \
    "map/dock.png'/>" body "</tileset>"
#define TILE(id, body) "<tile id='" #id "'>" body "</tile>"
#define PROPERTY(name, value)                                                                      \
    "<properties><property name='" name "' value='" value "'/></properties>"
#define CELLS(text) "<data encoding='csv'>" text "</data>"
#define LAYER(name, text) "<layer name='" name "'>" CELLS(text) "</layer>"
#define OBJECTS(name, body) "<objectgroup name='" name "'>" body "</objectgroup>"
#define BOX(name, x, y, width, height)                                                             \
    "<object name='" name "' x='" #x "' y='" #y "' width='" #width "' height='" #height "'/>"

#endif
