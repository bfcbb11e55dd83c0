/* The name, paint and head that are being tried on. */
#ifndef CLIENT_UI_MENU_LIVERY_CHOICE_H
#define CLIENT_UI_MENU_LIVERY_CHOICE_H

#include "client/ui/gui/gui.h"

typedef struct livery_choice {
    int paint, head; /* Each counts from the first that there is. They may be locked. */
    char typed[NAME_SIZE], suggested[NAME_SIZE]; /* These two are for a new player. */
    rect swatches;                               /* It is empty where there is no room for them. */
    int columns;
} livery_choice;

#endif
