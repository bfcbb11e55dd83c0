#include "server/core/admission/bans.h"

#include <string.h>
#include <strings.h>

#include "common/base/text.h"
#include "common/net/address.h"
#include "common/os/date.h"
#include "common/os/worker.h"
#include "common/program/json.h"
#include "common/program/user_data.h"

enum { FORMAT = 1 };

/* A time that cannot be read must not set anyone free. */
static int64_t read_until(const cJSON *item) {
    int64_t until = BAN_FOREVER;
    date_from_text(json_text(cJSON_GetObjectItem(item, "until")), &until);
    return until;
}

static bool read_ban(const cJSON *item, ban *entry) {
    *entry = (ban){.until = read_until(item)};
    text_clean(entry->name, NAME_SIZE,
               json_text(cJSON_IsObject(item) ? cJSON_GetObjectItem(item, "name") : item));
    text_clean(entry->reason, CHAT_SIZE, json_text(cJSON_GetObjectItem(item, "reason")));
    ipv4_text address;
    size_t length = strcspn(item->string, " ");
    text_format(address.text, sizeof address.text, "%.*s", (int)length, item->string);
    entry->only_name = item->string[length + strspn(item->string + length, " ")] != '\0';
    if (entry->only_name)
        text_clean(entry->name, NAME_SIZE, item->string + length);
    return length < sizeof address.text && address_from_text(address.text, &entry->address);
}

typedef struct ban_key {
    char text[sizeof(ipv4_text) + NAME_SIZE];
} ban_key;

static ban_key key_of(const ban *ban) {
    ban_key key;
    text_format(key.text, sizeof key.text, "%s%s%s", address_to_text(ban->address).text,
                ban->only_name ? " " : "", ban->only_name ? ban->name : "");
    return key;
}

static bool covers(const ban *ban, uint32_t address, const char *name) {
    return ban->address == address && (!ban->only_name || strcasecmp(ban->name, name) == 0);
}

static cJSON *write_ban(const ban *ban) {
    if (ban->until == BAN_FOREVER && !*ban->reason)
        return cJSON_CreateString(ban->name);
    cJSON *item = cJSON_CreateObject();
    cJSON_AddStringToObject(item, "name", ban->name);
    cJSON_AddStringToObject(item, "reason", ban->reason);
    if (ban->until != BAN_FOREVER)
        cJSON_AddStringToObject(item, "until", date_to_text(ban->until).text);
    return item;
}

static void apply(ban_list *bans, const ban *change) {
    for (int i = bans->all.count - 1; i >= 0; i--)
        if (bans->all.items[i].only_name == change->only_name &&
            covers(&bans->all.items[i], change->address, change->name))
            LIST_REMOVE(bans->all, i);
    LIST_PUSH(bans->all, *change);
}

static void adopt(ban_list *bans, const cJSON *table) {
    bans->all.count = 0;
    ban ban;
    for (const cJSON *item = table->child; item; item = item->next)
        if (read_ban(item, &ban))
            LIST_PUSH(bans->all, ban);
    for (int i = 0; i < bans->unsaved.count; i++)
        apply(bans, &bans->unsaved.items[i]);
}

bool bans_refresh(ban_list *bans, problem *why) {
    const char *file = bans->file.text;
    uint64_t stamp = file_stamp(file);
    if (!*file || stamp == bans->stamp)
        return true;
    bans->stamp = stamp;
    cJSON *root = user_data_read(file, FORMAT, why),
          *table = user_data_table(root, "bans", file, why);
    if (table)
        adopt(bans, table);
    cJSON_Delete(root);
    return table != NULL;
}

void bans_put(ban_list *bans, const ban *change) {
    apply(bans, change);
    if (*bans->file.text)
        LIST_PUSH(bans->unsaved, *change);
}

/* The file's own tree is edited, so that whatever a person has added to it stays. */
static void edit(cJSON *table, const ban_list *bans, int64_t now) {
    for (int i = 0; i < bans->unsaved.count; i++) {
        const ban *change = &bans->unsaved.items[i];
        ban_key key = key_of(change);
        while (cJSON_HasObjectItem(table, key.text))
            cJSON_DeleteItemFromObject(table, key.text);
        cJSON_AddItemToObject(table, key.text, write_ban(change));
    }
    for (cJSON *item = table->child, *next; item; item = next) {
        next = item->next;
        if (read_until(item) <= now)
            cJSON_Delete(cJSON_DetachItemViaPointer(table, item));
    }
}

bool bans_save(ban_list *bans, int64_t now, problem *why) {
    if (bans->unsaved.count == 0)
        return true;
    const char *file = bans->file.text;
    int lock = user_data_lock(file, why);
    cJSON *root = lock < 0 ? NULL : user_data_read(file, FORMAT, why),
          *table = user_data_table(root, "bans", file, why);
    if (table)
        edit(table, bans, now);
    bool saved = table && user_data_write(file, root, why);
    if (saved) {
        bans->unsaved.count = 0;
        bans->stamp = file_stamp(file);
        adopt(bans, table);
    }
    user_data_unlock(lock);
    cJSON_Delete(root);
    return saved;
}

typedef struct ban_saver {
    worker *worker;
    ban_list changes;
    int count; /* The first so many of the list's unsaved changes are among them. */
    bool is_saved;
    problem why;
} ban_saver;

static void save_changes(void *context, const void *now, size_t size) {
    (void)size;
    ban_saver *saver = context;
    saver->is_saved = bans_save(&saver->changes, *(const int64_t *)now, &saver->why);
}

void bans_begin_saving(ban_list *bans, int64_t now) {
    ban_saver *saver = bans->saver = NEW(ban_saver);
    saver->changes.file = bans->file;
    for (; saver->count < bans->unsaved.count; saver->count++)
        LIST_PUSH(saver->changes.unsaved, bans->unsaved.items[saver->count]);
    saver->worker = worker_start(save_changes, saver, sizeof now);
    worker_add(saver->worker, &now, sizeof now);
}

bool bans_await_saving(const ban_list *bans, double seconds) {
    return worker_wait(bans->saver->worker, seconds);
}

bool bans_finish_saving(ban_list *bans, problem *why) {
    ban_saver *saver = bans->saver;
    worker_wait_for_all(saver->worker);
    bool is_saved = saver->is_saved || FAIL(why, "%s", saver->why.text);
    if (is_saved) {
        bans->unsaved.count -= saver->count;
        memmove(bans->unsaved.items, bans->unsaved.items + saver->count,
                sizeof(ban) * (size_t)bans->unsaved.count);
    }
    worker_stop(saver->worker);
    bans_free(&saver->changes);
    free(saver);
    bans->saver = NULL;
    return is_saved;
}

const ban *bans_find(const ban_list *bans, uint32_t address, const char *name, int64_t now) {
    for (int i = 0; i < bans->all.count; i++)
        if (covers(&bans->all.items[i], address, name) && bans->all.items[i].until > now)
            return &bans->all.items[i];
    return NULL;
}

int bans_count(const ban_list *bans, int64_t now) {
    int count = 0;
    for (int i = 0; i < bans->all.count; i++)
        count += bans->all.items[i].until > now;
    return count;
}

void bans_free(ban_list *bans) {
    free(bans->all.items);
    free(bans->unsaved.items);
}

ban_terms bans_describe(const ban *ban, int64_t now) {
    ban_terms terms = {""};
    char whole[2 * CHAT_SIZE] = "";
    if (ban->until != BAN_FOREVER)
        text_append(whole, sizeof whole, "for %s%s", text_from_duration(ban->until - now).text,
                    *ban->reason ? ": " : "");
    text_append(whole, sizeof whole, "%s", ban->reason);
    text_clean(terms.text, sizeof terms.text, whole);
    return terms;
}
