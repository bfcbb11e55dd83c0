#include "client/bot/event_queue.h"

#include <string.h>

#include "common/base/fixed.h"

static void drop_oldest(event_queue *queue, int count) {
    if (count <= 0)
        return;
    int size = 0;
    for (int i = 0; i < count; i++)
        size += queue->sizes.items[i];
    queue->text.count -= size;
    queue->sizes.count -= count;
    queue->listed = int_max(queue->listed - count, 0);
    memmove(queue->text.items, queue->text.items + size, (size_t)queue->text.count);
    memmove(queue->sizes.items, queue->sizes.items + count,
            (size_t)queue->sizes.count * sizeof(int));
}

void event_queue_add(event_queue *queue, cJSON *event) {
    if (queue->sizes.count == 2 * EVENT_QUEUE_MAX)
        drop_oldest(queue, EVENT_QUEUE_MAX);
    char *text = cJSON_PrintUnformatted(event);
    int length = (int)strlen(text);
    LIST_PUSH(queue->text, ',');
    LIST_RESERVE(queue->text, queue->text.count + length);
    memcpy(queue->text.items + queue->text.count, text, (size_t)length);
    queue->text.count += length;
    LIST_PUSH(queue->sizes, length + 1);
    cJSON_free(text);
    cJSON_Delete(event);
}

cJSON *event_queue_list(event_queue *queue) {
    drop_oldest(queue, queue->sizes.count - EVENT_QUEUE_MAX);
    queue->listed = queue->sizes.count;
    if (queue->listed == 0)
        return cJSON_CreateArray();
    LIST_RESERVE(queue->text, queue->text.count + 2);
    char *text = queue->text.items;
    memcpy(text + queue->text.count, "]", 2);
    text[0] = '[';
    cJSON *list = cJSON_CreateRaw(text);
    text[0] = ',';
    return list;
}

void event_queue_mark_read(event_queue *queue) {
    drop_oldest(queue, queue->listed);
}

void event_queue_free(event_queue *queue) {
    free(queue->text.items);
    free(queue->sizes.items);
}
