#include "common/ai/observer.h"

#include "common/ai/observation.h"

static const view *narrow(observer *self, const view *view) {
    if (!self->settings.in_sight)
        return view;
    view_copy_in_sight(&self->in_sight, view);
    return &self->in_sight;
}

policy_targets observer_encode(observer *self, const view *view, orbyard_grid *cells,
                               orbyard_features *features) {
    policy_targets targets = {0};
    view = narrow(self, view);
    scan_table_build(&self->table, view);
    observation_encode(&self->table, view, cells, features, &targets);
    return targets;
}

void observer_encode_extras(observer *self, const view *view, const extra_list *extras, int index) {
    extras_encode(extras, narrow(self, view), &view->terrain->map, index);
}

void observer_free(observer *self) {
    view_free(&self->in_sight);
    scan_table_free(&self->table);
}
