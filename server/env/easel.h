/* What an env keeps from one picture to the next. */
#ifndef SERVER_ENV_EASEL_H
#define SERVER_ENV_EASEL_H

typedef struct easel easel;

void easel_destroy(easel *kit);

#endif
