/* A replay's frames on standard output, as PPM images one after another, which ffmpeg reads. */
#ifndef CLIENT_DESKTOP_FRAME_EXPORT_H
#define CLIENT_DESKTOP_FRAME_EXPORT_H

#include "client/ui/app.h"

/* Runs the app on a clock of its own, as fast as the reader takes the frames, until the replay
 * ends or `seconds` of video have been written. */
bool frame_export(app *app, int frames_a_second, double seconds, problem *why);

#endif
