/* One client of a server: it joins, gets the map, receives snapshots, and sends inputs whose effect
 * it predicts. It needs no window and no clock, because it is given the time in seconds.
 *
 * It is made of a connection, a map_download, a client_world for the current match, and a
 * live_scene. */
#ifndef CLIENT_LINK_NET_CLIENT_H
#define CLIENT_LINK_NET_CLIENT_H

#include "client/link/net_client_types.h"
#include "client/link/social_link.h"
#include "client/scene/scene.h"
#include "common/ai/view.h"
#include "common/net/snapshot.h"

typedef struct net_client net_client;

net_client *net_client_create(const net_client_def *def, double now);
/* Tells the server that the client is leaving. Does nothing with NULL. */
void net_client_destroy(net_client *client);

/* Takes in what has arrived, predicts the ticks that are due, and sends their inputs. */
void net_client_update(net_client *client, double now);
/* Returns the socket to wait on until the next update, or -1 if there is none. */
int net_client_socket(const net_client *client);

/* Sets the controls that are held from now on. An order, a dash or a press is kept until a tick has
 * used it. */
void net_client_steer(net_client *client, const input *controls);
/* Ends a lockstep turn with the controls as they are now. It does nothing unless the status has
 * `takes_turns`. */
void net_client_answer(net_client *client);
/* Sets where a spectator looks: at a character or, if that is 0, at `camera`. */
void net_client_watch(net_client *client, entity_id character, vec2 camera);
/* Sets how many cells each way a spectator would like to see. Only a small match grants more than a
 * player's view. */
void net_client_widen(net_client *client, cell reach);
/* Asks to watch or to play. The status changes if the server agrees, and a line of chat explains if
 * it does not. */
void net_client_ask_role(net_client *client, bool spectator);
/* The server agrees only if this client hosts the match, or is the only person in it. */
void net_client_ask_pause(net_client *client, bool paused);
void net_client_say(net_client *client, const char *text, bool team_only);
void net_client_send_social(net_client *client, const social_message *sent);

const net_client_status *net_client_get_status(const net_client *client);
const net_client_news *net_client_get_news(const net_client *client);
const social_link *net_client_get_social(const net_client *client);
/* Returns "" if the server has not sent the name. */
const char *net_client_name(const net_client *client, entity_id character);
/* Returns a finder for the map, which other clients may share. Call it only while playing. */
struct path_finder *net_client_path_finder(net_client *client);
/* Returns the client's copy of the match, or NULL until it has that match's map. */
const struct client_world *net_client_world(const net_client *client);

/* Returns what a bot sees: the newest snapshot, with its own character predicted. Call it only
 * while playing. */
const view *net_client_view(net_client *client);
/* Brings a scene up to this instant. Call it after every net_client_update while playing, always
 * with the same scene. What the scene points to lasts until the next net_client_update. */
void net_client_fill_scene(net_client *client, scene *scene);

#endif
