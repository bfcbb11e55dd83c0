#include "common/formats/tiled/name_words.h"

#include <string.h>
#include <utf8proc.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/os/thread.h"

enum { WORD_BYTES_MAX = 48, ACCENTED_SCRIPTS_END = 0x530 };

/* The words of each kind, in lower case and without accents. A word is left out if it means
 * something else in a language that mappers use: "sol" is French for the ground, and Tiled's own
 * name for a new layer in Portuguese is "Camada de Blocos". */
static const char *const vocabulary[] = {
    [WORD_FILLER] =
        "layer tile tilemap map object obj level lvl area zone region point place "
        "static main default invisible hidden is has can on of the type kind ge capa de "
        "del es punto zona camada ponto calque couche est ebene schicht punkt livello "
        "laag warstwa vrstva слои точка 层 層 图层 点 レイヤー 레이어",
    [WORD_DETAIL] = "group box rect rectangle shape polygon line mask grid data meta mark marker "
                    "top bottom left right north south east west upper "
                    "lower inner outer front side one two three four team red blue pack kit",
    [WORD_POSITION] = "pos position location loc",
    [WORD_NOT] = "no non not un without dont never ignore sans pas sin sem nao ohne kein keine "
                 "nicht senza geen niet bez nie без не 无 無 不 非",
    [WORD_OFF] = "off free less none false disabled null nil empty なし",
    [WORD_COLLISION] =
        "collision collider collide colision collison colission collission colider hitbox blocker "
        "colisione colisao colisoe colisor collisione collisioni kollision kollisionen "
        "kolision botsing botsingen kolizja kolizje kolize carpisma коллизия коллизии колизия "
        "столкновение столкновения 碰撞 衝突 当たり判定 コリジョン 충돌",
    [WORD_SOLID] =
        "solid blocked blocking collidable collideable collisionable colliding colidable "
        "impassable impassible impenetrable obstruct obstructed obstruction solide solido solida "
        "solidi colisionable colidivel bloque bloqueado bloqueo bloqueio bloquant blockiert "
        "infranchissable nogo nopass",
    [WORD_PASSABLE] = "walkable walk passable traversable caminable transitable begehbar",
    [WORD_WALL] = "wall obstacle blockade barrier boundary",
    [WORD_WALLS] =
        "walls obstacles barriers boundaries mur muraille muro muri pared parede parete "
        "pareti obstaculo ostacolo ostacoli barrera barreira barriere wande waende mauer mauern "
        "hindernis hindernisse muur muren obstakel sciana sciany przeszkody stena steny zed zdi "
        "prekazky vagg vaggar vegg vegger seinat duvar duvarlar dinding стена стены стіни "
        "препятствие препятствия 墙 牆 壁 墙壁 墙体 障碍 障碍物 障害物 벽 장애물",
    [WORD_BLOCK] = "block",
    [WORD_PLATFORM] = "platform plateforme plataforma plattform plattformen piattaforme platformy "
                      "платформы",
    [WORD_WAND] = "wand",
    [WORD_EDGE] = "bound border limit limite borde borda bordure grenze grenzen границы physics "
                  "col coll",
    [WORD_DECOR] = "shadow shade shading deco decor decoration decorative decal detail feature "
                   "trim art paint color colour fill light overlay background backdrop bg back "
                   "fake parallax sombra ombre schatten fondo fundo fond hintergrund decoracion "
                   "decoracao deko фон",
    [WORD_EVENT] =
        "despawn trigger sensor event camera bullet projectile damage death kill hurt hazard "
        "door exit entrance teleport portal warp ladder interaction interact dialog "
        "dialogue moving behind before beneath under below debug old unused backup",
    [WORD_SPAWN] =
        "spawn respawn spawning aparicion apparition спавн спаун 出生点 出生 スポーン 스폰",
    [WORD_SPAWNER] = "spawner",
    [WORD_START] = "start starting inicio inicial depart partenza старт",
    [WORD_PLAYER] = "player hero char jugador jogador joueur spieler giocatore speler gracz hrac "
                    "игрок игрока 玩家 プレイヤー 플레이어",
    [WORD_NOT_PLAYER] = "enemy enemies monster mob npc boss zombie creature animal ghost slime "
                        "golem goblin orc skeleton spider dragon demon alien turret "
                        "coin chest ball enemigo inimigo ennemi gegner враг враги",
    [WORD_PICKUP] = "pickup powerup",
    [WORD_ITEM] = "item bonus health ammo weapon medkit",
    [WORD_SPOT] = "spot",
    [WORD_OVERHEAD] = "over overhead roof foreground",
    [WORD_ABOVE] = "above",
};

/* These keep their meaning when they are joined to a word that is not known. */
static const char *const endings[] = {"collision", "collider",   "blocking", "block", "walls",
                                      "spawn",     "spawnpoint", "墙",       "壁"};
static const char *const beginnings[] = {"collision", "collider", "kollision", "above"};

/* Part of a longer text. */
typedef struct span {
    const char *text;
    int length;
} span;

typedef struct entry {
    span word;
    tiled_word kind;
} entry;

static LIST(entry) dictionary;

static int by_spelling(const void *a, const void *b) {
    const span *one = a, *other = b;
    return one->length != other->length ? one->length - other->length
                                        : memcmp(one->text, other->text, (size_t)one->length);
}

static void sort_dictionary(void) {
    for (int kind = WORD_FILLER; kind < COUNT_OF(vocabulary); kind++)
        for (const char *next = vocabulary[kind]; *next; next += *next == ' ') {
            span word = {next, (int)strcspn(next, " ")};
            LIST_PUSH(dictionary, (entry){word, (tiled_word)kind});
            next += word.length;
        }
    qsort(dictionary.items, (size_t)dictionary.count, sizeof(entry), by_spelling);
}

static tiled_word find(span word) {
    const entry *found =
        bsearch(&word, dictionary.items, (size_t)dictionary.count, sizeof(entry), by_spelling);
    return found ? found->kind : WORD_UNKNOWN;
}

static span head(span word, int length) {
    return (span){word.text, length};
}

static span tail(span word, int from) {
    return (span){word.text + from, word.length - from};
}

static bool is_spelt(span word, const char *text) {
    return by_spelling(&word, &(span){text, (int)strlen(text)}) == 0;
}

static tiled_word look_up(span word) {
    tiled_word kind = find(word);
    for (int cut = 1; cut <= 2 && !kind && word.length - cut >= 3; cut++)
        if (is_spelt(tail(word, word.length - cut), cut == 1 ? "s" : "es"))
            kind = find(head(word, word.length - cut));
    return kind;
}

static void add(tiled_words *words, tiled_word kind) {
    if (words->count < TILED_WORDS_MAX)
        words->items[words->count++] = kind;
}

/* Adds the known words, at most `parts`, that make up all of `word`; or else adds nothing. Two
 * letters at the end are too often chance, as in "casino". */
static bool add_compound(tiled_words *words, span word, int parts) {
    tiled_word whole = look_up(word);
    if (whole) {
        add(words, whole);
        return true;
    }
    int before = words->count;
    for (int length = word.length - 3; length >= 2 && parts > 1; length--) {
        tiled_word first = look_up(head(word, length));
        if (!first)
            continue;
        add(words, first);
        if (add_compound(words, tail(word, length), parts - 1))
            return true;
        words->count = before;
    }
    return false;
}

static bool is_one_of(span word, const char *const *list, int count) {
    for (int i = 0; i < count; i++)
        if (is_spelt(word, list[i]) ||
            (word.text[word.length - 1] == 's' && is_spelt(head(word, word.length - 1), list[i])))
            return true;
    return false;
}

static bool ends_with(span word, const char *ending) {
    int from = word.length - (int)strlen(ending);
    return from >= 0 && is_spelt(tail(word, from), ending);
}

/* The end of "mossnon" or "treesbehind" changes what is joined to it. */
static tiled_word last_word(span word) {
    if (ends_with(word, "non") || ends_with(word, "no"))
        return WORD_NOT;
    for (int at = 0; at + 4 <= word.length; at++)
        if (find(tail(word, at)))
            return find(tail(word, at));
    return WORD_UNKNOWN;
}

static void add_word(tiled_words *words, span word) {
    if (add_compound(words, word, 4))
        return;
    if (word.length > (int)strlen("layer") && ends_with(word, "layer"))
        word.length -= (int)strlen("layer");
    for (int at = 1; at < word.length; at++) {
        if (is_one_of(tail(word, at), endings, COUNT_OF(endings))) {
            add(words, WORD_UNKNOWN);
            add(words, last_word(head(word, at)));
            add_compound(words, tail(word, at), 2);
            return;
        }
        if (is_one_of(head(word, at), beginnings, COUNT_OF(beginnings))) {
            add(words, look_up(head(word, at)));
            break;
        }
    }
    add(words, WORD_UNKNOWN);
}

static bool is_capital(int32_t letter) {
    return utf8proc_category(letter) == UTF8PROC_CATEGORY_LU;
}

static bool is_small(int32_t letter) {
    return utf8proc_category(letter) == UTF8PROC_CATEGORY_LL;
}

static int32_t plain_letter(int32_t letter) {
    int32_t parts[4] = {utf8proc_tolower(letter)};
    if (letter < ACCENTED_SCRIPTS_END)
        utf8proc_decompose_char(parts[0], parts, COUNT_OF(parts), UTF8PROC_DECOMPOSE, NULL);
    return parts[0];
}

/* Whether a new word of camelCase begins at `letter`. One begins at the S of "NPCSpawn", and none
 * in "NPCs". */
static bool begins_word(int32_t previous, int32_t letter, const char *rest) {
    int32_t next = text_next(&rest);
    return is_capital(letter) && (!is_capital(previous) ||
                                  (is_small(next) && (next != 's' || is_small(text_next(&rest)))));
}

/* Appends the next word of `name` to `letters`, and returns its length, which is 0 at the end. */
static int read_word(const char **name, char *letters) {
    int length = 0;
    for (int32_t previous = 0; **name;) {
        const char *rest = *name;
        int32_t letter = text_next(&rest);
        utf8proc_category_t category = utf8proc_category(letter);
        bool is_letter = category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
        if (length > 0 && category != UTF8PROC_CATEGORY_MN &&
            (!is_letter || begins_word(previous, letter, rest)))
            break;
        if (is_letter && length + 4 <= WORD_BYTES_MAX) {
            length += (int)utf8proc_encode_char(plain_letter(letter), (uint8_t *)letters + length);
            previous = letter;
        }
        *name = rest;
    }
    return length;
}

tiled_words tiled_words_of(const char *name) {
    static thread_once_flag sorted;
    thread_once(&sorted, sort_dictionary);
    tiled_words words = {0};
    char letters[2 * WORD_BYTES_MAX];
    for (int length; words.count < TILED_WORDS_MAX && (length = read_word(&name, letters));) {
        /* "Power-Up" is one word. */
        const char *rest = name;
        span joined = {letters, length + read_word(&rest, letters + length)};
        bool is_one = joined.length > length && look_up(joined);
        name = is_one ? rest : name;
        add_word(&words, is_one ? joined : head(joined, length));
    }
    return words;
}
