/* The reliable messages: joining, the map, and chat. */
#ifndef COMMON_NET_MESSAGE_H
#define COMMON_NET_MESSAGE_H

#include "common/game/mode_info.h"
#include "common/net/map_pack.h"
#include "common/net/state_fields.h"
#include "common/net/transport.h"

/* A client that starts a server passes a secret in this variable, and the server knows its host by
 * it. */
#define HOST_TOKEN_VARIABLE "ORBYARD_HOST_TOKEN"

#define PASSWORD_VARIABLE "ORBYARD_PASSWORD"

enum {
    HOST_TOKEN_SIZE = 64,
    PASSWORD_SIZE = 128,
    SERVER_NAME_SIZE = 64,
    CHAT_SIZE = 160,
    MAP_CHUNK_SIZE = 48 * 1024,
    MESSAGE_SIZE_MAX = MAP_CHUNK_SIZE + 64
};

typedef enum message_type {
    MESSAGE_HELLO,   /* The client's first message: its name and passwords. */
    MESSAGE_FETCH,   /* The client asks for the map from an offset on. */
    MESSAGE_READY,   /* The client has the map. */
    MESSAGE_SAY,     /* The client says a line of chat, or a command. */
    MESSAGE_WELCOME, /* The server describes a match. */
    MESSAGE_CHUNK,   /* The server sends a part of the map. */
    MESSAGE_CHAT,    /* The server passes on a line of chat. */
    MESSAGE_PAUSE,   /* A client asks to pause or resume, or the server says that it has. */
    MESSAGE_TURN,    /* The server sends a snapshot that must arrive, in a pause or in lockstep. */
    MESSAGE_ANSWER,  /* In lockstep, the client answers a TURN with an input packet. */
    MESSAGE_ROLE,    /* A client asks to watch or to play. Another WELCOME grants it. */
    MESSAGE_REFUSAL, /* The server says in words why it is about to disconnect. */
    MESSAGE_SOCIAL,  /* Either end sends what social_message.h describes. */
    MESSAGE_TYPE_COUNT
} message_type;

/* A client's own random secret, by which it is known again after a broken connection. */
typedef struct ticket {
    uint8_t bytes[16];
} ticket;

typedef struct message_hello {
    int32_t spectator, bot, returning, chassis;
    char name[NAME_SIZE], host_token[HOST_TOKEN_SIZE], password[PASSWORD_SIZE];
    ticket ticket;
    livery livery;
} message_hello;

typedef struct message_welcome {
    int32_t first_tick; /* No two matches share a tick, so this names the match. */
    int32_t entity_slots, map_size;
    int32_t lockstep, spectator;
    int32_t sidelined;  /* This spectator is a player who is out, and plays again next round. */
    int32_t last_round; /* The server stops after this round. */
    int32_t delay;      /* How many ticks late a spectator sees the match. */
    char server_name[SERVER_NAME_SIZE];
    map_hash map_hash;
    mode_info mode;
    rules rules;
} message_welcome;

/* The fields of FETCH, CHUNK, READY, TURN, ANSWER and SOCIAL. Only the first two use `offset`. */
typedef struct message_progress {
    int32_t first_tick, offset;
} message_progress;

typedef struct message_chat {
    entity_id from; /* 0 for a spectator or the server. */
    int32_t team_only;
    char name[NAME_SIZE], text[CHAT_SIZE];
} message_chat;

typedef struct message_refusal {
    int32_t reason; /* A disconnect_reason. */
    char text[CHAT_SIZE];
} message_refusal;

typedef struct message {
    message_type type;
    union {
        message_hello hello;
        message_welcome welcome;
        message_progress progress;
        message_chat chat;
        message_refusal refusal;
        int32_t paused, spectator;
    };
    const uint8_t *chunk; /* Follows the fields of a CHUNK, a TURN, an ANSWER or a SOCIAL. */
    size_t chunk_size;
} message;

extern const schema message_schemas[MESSAGE_TYPE_COUNT];

void message_send(transport *net, int peer, const message *sent);

/* False unless all of it is well formed and in range. `chunk` points into `data`. */
bool message_read(const uint8_t *data, size_t size, message *received);

#endif
