/* The sounds of a mode's pieces: its notices, what happens to its objectives, and its hazards. */
#ifndef CLIENT_UI_SOUND_PIECE_AUDIO_H
#define CLIENT_UI_SOUND_PIECE_AUDIO_H

#include "client/scene/scene_pieces.h"
#include "client/ui/sound/hearing.h"

/* Returns SFX_COUNT for a look that is not a notice's. */
sfx_id piece_audio_notice_sfx(piece_look look, bool is_bad_news);
/* Plays an EVENT_OBJECTIVE. */
void piece_audio_hear_change(const hearing *ear, const event *event);
/* Plays the notices that are new, and holds the loops of the place where the listener is. */
void piece_audio_update(notice_watch *heard, const hearing *ear);

#endif
