/* Every sound effect, and its place in the mix. */
#ifndef CLIENT_UI_SOUND_SFX_H
#define CLIENT_UI_SOUND_SFX_H

#include "common/game/content.h"

/* When voices run short, each rank is worth twice the one before it. */
typedef enum sfx_rank {
    RANK_DETAIL,
    RANK_COMBAT,
    RANK_DANGER,
    RANK_PLAYER,
    RANK_FANFARE, /* The music makes room for it. */
    RANK_MENU     /* It is heard even in a pause. */
} sfx_rank;

/* Name, file in assets/sounds, level in dB, rank, most voices at once, and how far repeats stray in
 * pitch, in semitones. The files are about equally loud, so the levels are the balance. */
// clang-format off
#define SFX_LIST(X) \
    X(RAPID,             rapid,             -11, COMBAT,  4, 1.0) \
    X(ROUND,             round_shot,         -9, COMBAT,  3, 1.0) \
    X(NEEDLE,            needle,            -11, COMBAT,  3, 1.0) \
    X(STAR,              star,               -9, COMBAT,  3, 0.6) \
    X(CHARGING,          charging,          -11, DANGER,  3, 0) \
    X(CHARGE_FULL,       charge_full,        -7, PLAYER,  1, 0) \
    X(WALL_HIT,          wall_hit,          -13, DETAIL,  3, 2.5) \
    X(WALL_BLAST,        wall_blast,         -6, COMBAT,  2, 1.0) \
    X(HIT,               hit,                -6, COMBAT,  3, 1.5) \
    X(HIT_GIVEN,         hit_given,          -5, PLAYER,  2, 0.3) \
    X(HIT_TAKEN,         hit_taken,          -1, PLAYER,  2, 0.8) \
    X(KILL_GIVEN,        kill_given,         -2, PLAYER,  2, 0) \
    X(SCORED,            scored,             -9, PLAYER,  2, 0) \
    X(DEATH,             death,               1, FANFARE, 1, 0) \
    X(LOW_HEALTH,        low_health,         -9, PLAYER,  1, 0) \
    X(DASH,              dash,               -7, COMBAT,  3, 1.0) \
    X(SPAWN,             spawn,              -7, COMBAT,  2, 0) \
    X(JOIN,              join,              -14, DETAIL,  1, 0) \
    X(LEAVE,             leave,             -15, DETAIL,  1, 0) \
    X(FOLLOW,            follow,            -10, COMBAT,  1, 0) \
    X(STUN,              stun,               -3, DANGER,  2, 0.4) \
    X(SLOW,              slow,               -4, DANGER,  2, 0.4) \
    X(EXECUTE,           execute,             0, DANGER,  2, 0.4) \
    X(DRAIN,             drain,              -4, DANGER,  2, 0.4) \
    X(WIND_UP,           wind_up,            -2, PLAYER,  2, 0) \
    X(READY,             ready,             -14, PLAYER,  1, 0) \
    X(COUNTERED,         countered,          -4, PLAYER,  1, 0) \
    X(BLOCK,             block,              -7, COMBAT,  3, 1.2) \
    X(RELEASE_LIGHTNING, release_lightning,  -2, DANGER,  2, 0.5) \
    X(RELEASE_RAPID,     release_rapid,      -6, DANGER,  2, 0.5) \
    X(RELEASE_MAGNETIC,  release_magnetic,   -3, DANGER,  2, 0.5) \
    X(RELEASE_CRYSTAL,   release_crystal,    -2, DANGER,  2, 0.5) \
    X(ZAP,               zap,                -8, COMBAT,  3, 2.5) \
    X(MAGNET,            magnet,             -8, DANGER,  2, 0) \
    X(MISSILE_LAUNCH,    missile_launch,    -10, COMBAT,  3, 1.5) \
    X(MISSILE_FLIGHT,    missile_flight,    -15, DETAIL,  2, 1.0) \
    X(PICKUP_HEALTH,     pickup_health,      -6, DANGER,  2, 0) \
    X(PICKUP_ORB,        pickup_orb,         -5, DANGER,  2, 0) \
    X(PICKUP_BOOSTER,    pickup_booster,     -5, DANGER,  2, 0) \
    X(EXPLOSION_SMALL,   explosion_small,    -4, COMBAT,  3, 2.0) \
    X(EXPLOSION,         explosion,           0, DANGER,  3, 1.8) \
    X(EXPLOSION_HUGE,    explosion_huge,      5, FANFARE, 1, 0.5) \
    X(IGNITE,            ignite,             -6, DANGER,  2, 0.8) \
    X(BURNING,           burning,           -12, DANGER,  1, 0) \
    X(AIMING,            aiming,            -13, DANGER,  2, 0) \
    X(SHELL_FLIGHT,      shell_flight,      -17, DANGER,  1, 0) \
    X(SHELL_BURST,       shell_burst,        -3, COMBAT,  3, 1.5) \
    X(BARREL_BLAST,      barrel_blast,        1, DANGER,  3, 1.5) \
    X(CRATE_BREAK,       crate_break,        -5, COMBAT,  3, 2.0) \
    X(SHOVE,             shove,              -4, COMBAT,  2, 1.0) \
    X(FALL,              fall,               -3, DANGER,  2, 0.8) \
    X(TELEPORT,          teleport,           -7, COMBAT,  2, 0.3) \
    X(HIDE,              hide,              -16, PLAYER,  1, 0.5) \
    X(MEND,              mend,              -10, COMBAT,  2, 0) \
    X(RECOVER,           recover,           -17, PLAYER,  1, 0) \
    X(ORB_SPENT,         orb_spent,          -6, PLAYER,  2, 0.3) \
    X(ASSIST,            assist,             -7, PLAYER,  1, 0) \
    X(ITEM_TAKE,         item_take,          -5, DANGER,  2, 0) \
    X(ITEM_THROW,        item_throw,         -6, DANGER,  2, 0.5) \
    X(ITEM_DROP,         item_drop,          -6, DANGER,  2, 0.5) \
    X(DOOR,              door,               -6, COMBAT,  2, 0.5) \
    X(REVIVE,            revive,             -4, PLAYER,  2, 0) \
    X(PROGRESS,          progress,          -17, PLAYER,  1, 0) \
    X(SIREN,             siren,             -11, PLAYER,  1, 0) \
    X(BLOWOUT,           blowout,             3, FANFARE, 1, 0.5) \
    X(AIRLESS,           airless,            -7, PLAYER,  1, 0) \
    X(NOTICE_NEWS,       notice_news,        -9, PLAYER,  1, 0) \
    X(NOTICE_TAKEN,      notice_taken,       -5, PLAYER,  1, 0) \
    X(NOTICE_STOLEN,     notice_stolen,      -6, PLAYER,  1, 0) \
    X(NOTICE_DROPPED,    notice_dropped,     -7, PLAYER,  1, 0) \
    X(NOTICE_RETURNED,   notice_returned,    -7, PLAYER,  1, 0) \
    X(NOTICE_SCORED,     notice_scored,      -2, FANFARE, 1, 0) \
    X(NOTICE_CONCEDED,   notice_conceded,    -3, FANFARE, 1, 0) \
    X(NOTICE_CAPTURED,   notice_captured,    -5, PLAYER,  1, 0) \
    X(NOTICE_CEDED,      notice_ceded,       -6, PLAYER,  1, 0) \
    X(NOTICE_ALARM,      notice_alarm,       -7, PLAYER,  1, 0) \
    X(NOTICE_OVERTIME,   notice_overtime,    -2, FANFARE, 1, 0) \
    X(NOTICE_REVIVED,    notice_revived,     -7, PLAYER,  1, 0) \
    X(NOTICE_ELIMINATED, notice_eliminated,  -5, PLAYER,  1, 0) \
    X(OFFER,             offer,              -6, PLAYER,  1, 0) \
    X(MODULE,            module,             -4, PLAYER,  1, 0) \
    X(STAMPEDE,          stampede,           -5, DANGER,  2, 0) \
    X(PING,              ping,               -9, PLAYER,  2, 0) \
    X(PING_ENEMY,        ping_enemy,         -8, PLAYER,  2, 0) \
    X(PING_HELP,         ping_help,          -8, PLAYER,  1, 0) \
    X(EMOTE,             emote,             -14, PLAYER,  2, 2.0) \
    X(WAVE,              wave,               -3, FANFARE, 1, 0) \
    X(BOSS,              boss,                0, FANFARE, 1, 0) \
    X(BOSS_PHASE,        boss_phase,         -1, FANFARE, 1, 0) \
    X(BOSS_DEFEATED,     boss_defeated,      -3, FANFARE, 1, 0) \
    X(COUNTDOWN,         countdown,          -8, PLAYER,  1, 0) \
    X(ROUND_START,       round_start,        -2, FANFARE, 1, 0) \
    X(VICTORY,           victory,            -2, FANFARE, 1, 0) \
    X(DEFEAT,            defeat,             -3, FANFARE, 1, 0) \
    X(ROUND_OVER,        round_over,         -3, FANFARE, 1, 0) \
    X(MENU_MOVE,         menu_move,         -16, MENU,    2, 0.2) \
    X(MENU_ACCEPT,       menu_accept,       -10, MENU,    2, 0) \
    X(MENU_BACK,         menu_back,         -12, MENU,    2, 0) \
    X(MENU_DENIED,       menu_denied,       -11, MENU,    1, 0) \
    X(CHAT,              chat,              -13, MENU,    1, 0)

/* Every chassis has these too, in the files NAME_plain, NAME_charged, NAME_step and NAME_wreck. */
#define SFX_OF_CHASSIS(X, number, name) \
    X(number##_PLAIN,    name##_plain,       -6, COMBAT,  5, 0.7) \
    X(number##_CHARGED,  name##_charged,     -1, DANGER,  3, 0.4) \
    X(number##_STEP,     name##_step,       -22, DETAIL,  2, 2.0) \
    X(number##_WRECK,    name##_wreck,        0, DANGER,  3, 1.2)
// clang-format on

#define SFX_NAME(name, ...) SFX_##name,
#define SFX_CHASSIS_NAMES(number, name) SFX_OF_CHASSIS(SFX_NAME, number, name)
typedef enum sfx_id { SFX_LIST(SFX_NAME) CHASSIS(SFX_CHASSIS_NAMES) SFX_COUNT } sfx_id;
#undef SFX_CHASSIS_NAMES
#undef SFX_NAME

typedef struct sfx_def {
    const char *file;
    float decibels;
    sfx_rank rank;
    int most_voices;
    float pitch_spread;
} sfx_def;

extern const sfx_def sfx_defs[SFX_COUNT];

typedef struct chassis_sfx {
    sfx_id plain, charged, step, wreck;
} chassis_sfx;

extern const chassis_sfx sfx_of_chassis[CHASSIS_COUNT];

#endif
