/* Zones come in groups. One team's zone is proposed where there is space, and every other team gets
 * the site that lies most like it. Of several such groups, the fairest is kept, and then each of
 * its zones moves to where it best evens out what unfairness is left. */
#include "common/map/fair_places.h"

enum { SITES_MAX = 1536, WALKS_MAX = 4096, PROPOSALS = 8, RADIUS_MAX = 3 };

typedef struct site {
    cell at;
    int32_t walks[MAP_TEAMS_MAX], mean_walk;
    int32_t merit; /* It is higher for open floor that every team can come to. */
    int gap;       /* In cells, to the nearest base or zone. */
} site;

typedef struct zone_search {
    const fair_ground *ground;
    site *sites;
    int site_count;
    int radius, spacing;           /* In cells. */
    int32_t totals[MAP_TEAMS_MAX]; /* Each team's walks to the zones that have been added. */
} zone_search;

typedef struct group {
    const site *sites[MAP_TEAMS_MAX];
} group;

static site site_at(const fair_ground *ground, int node) {
    site site = {ground->graph.nodes[node].at, .gap = MAP_SIZE_MAX};
    bool is_cut_off = false;
    for (int team = 0; team < ground->teams; team++) {
        site.walks[team] = fair_ground_walk(ground, team, node, &is_cut_off);
        site.mean_walk += site.walks[team];
        site.gap = int_min(site.gap, cell_box_gap(cell_box_of(site.at), ground->bases[team].cells));
    }
    site.mean_walk /= ground->teams;
    site.merit = WALK_STEP * ground->graph.nodes[node].room - WALK_FAR * is_cut_off;
    return site;
}

static int32_t spread_of(const int32_t *walks, int teams) {
    fair_range range = FAIR_RANGE_EMPTY;
    for (int team = 0; team < teams; team++)
        fair_range_add(&range, walks[team]);
    return fair_range_width(range);
}

static void keep_clear_of(zone_search *search, cell_box box) {
    for (site *site = search->sites; site < search->sites + search->site_count; site++)
        site->gap = int_min(site->gap, cell_box_gap(cell_box_of(site->at), box));
}

static map_marker add_zone(zone_search *search, const site *site) {
    cell_box box = tilemap_box_around(search->ground->regions->map, site->at, search->radius);
    keep_clear_of(search, box);
    for (int team = 0; team < search->ground->teams; team++)
        search->totals[team] += site->walks[team];
    return (map_marker){MARKER_ZONE, .cells = box};
}

static site find_middle(const zone_search *search) {
    const fair_ground *ground = search->ground;
    site best = {0};
    int32_t least = INT32_MAX;
    for (int node = 1; node < ground->graph.end; node++) {
        site site = site_at(ground, node);
        int32_t cost = 6 * spread_of(site.walks, ground->teams) + site.mean_walk - site.merit +
                       2 * WALK_FAR * ((site.gap <= search->radius) + (site.gap == 0));
        if (cost < least) {
            least = cost;
            best = site;
        }
    }
    return best;
}

static int32_t appeal_of(const zone_search *search, const site *site) {
    return site->merit + WALK_STEP * int_min(site->gap, search->spacing);
}

/* Each proposal looks at its own share of the sites, so that they all differ. */
static const site *propose(const zone_search *search, int team, int proposal) {
    const site *best = NULL;
    int32_t best_merit = INT32_MIN;
    for (int i = proposal; i < search->site_count; i += PROPOSALS) {
        const site *site = &search->sites[i];
        int32_t merit = appeal_of(search, site) - site->mean_walk / 4;
        for (int rival = 0; rival < search->ground->teams; rival++)
            merit -= 2 * int_max(site->walks[team] - site->walks[rival], 0);
        if (site->gap > search->radius && merit > best_merit) {
            best_merit = merit;
            best = site;
        }
    }
    return best;
}

/* The gap that a site would have with the group's other zones in place. */
static int gap_within(const zone_search *search, const group *group, const site *site) {
    int gap = site->gap;
    for (int team = 0; team < search->ground->teams; team++) {
        const struct site *other = group->sites[team];
        if (other && other != site)
            gap = int_min(gap, cell_box_gap(cell_box_of(site->at), cell_box_of(other->at)) -
                                   search->radius);
    }
    return gap;
}

static bool is_in(const group *group, const site *site) {
    for (int team = 0; team < MAP_TEAMS_MAX; team++)
        if (group->sites[team] == site)
            return true;
    return false;
}

static const site *match(const zone_search *search, const group *group, int lead, int team) {
    const site *model = group->sites[lead], *best = NULL;
    int32_t best_merit = INT32_MIN;
    for (const site *site = search->sites; site < search->sites + search->site_count; site++) {
        int32_t merit = appeal_of(search, site) -
                        4 * int_abs(site->walks[team] - model->walks[lead]) -
                        4 * int_abs(site->mean_walk - model->mean_walk);
        if (merit <= best_merit)
            continue;
        int gap = gap_within(search, group, site);
        merit -= WALK_STEP * (int_min(site->gap, search->spacing) - int_min(gap, search->spacing));
        if (merit > best_merit && gap > search->radius && !is_in(group, site)) {
            best_merit = merit;
            best = site;
        }
    }
    return best;
}

static int32_t merit_of(const zone_search *search, const group *group) {
    int teams = search->ground->teams;
    int32_t totals[MAP_TEAMS_MAX], own[MAP_TEAMS_MAX], appeal = 0;
    for (int team = 0; team < teams; team++) {
        const site *site = group->sites[team];
        own[team] = site->walks[team];
        appeal +=
            site->merit + WALK_STEP * int_min(gap_within(search, group, site), search->spacing);
        totals[team] = search->totals[team];
        for (int other = 0; other < teams; other++)
            totals[team] += group->sites[other]->walks[team];
    }
    return (appeal - 6 * spread_of(totals, teams)) / teams - 3 * spread_of(own, teams);
}

static bool find_group(const zone_search *search, group *best) {
    int teams = search->ground->teams;
    int32_t best_merit = INT32_MIN;
    for (int proposal = 0; proposal < PROPOSALS; proposal++) {
        int lead = proposal % teams;
        group group = {0};
        bool is_whole = (group.sites[lead] = propose(search, lead, proposal)) != NULL;
        for (int team = 0; team < teams && is_whole; team++)
            if (team != lead)
                is_whole = (group.sites[team] = match(search, &group, lead, team)) != NULL;
        if (is_whole && merit_of(search, &group) > best_merit) {
            best_merit = merit_of(search, &group);
            *best = group;
        }
    }
    return best_merit > INT32_MIN;
}

static void even_out(const zone_search *search, group *group, int team) {
    int teams = search->ground->teams;
    int32_t rest[MAP_TEAMS_MAX], totals[MAP_TEAMS_MAX], own[MAP_TEAMS_MAX], best_merit = INT32_MIN;
    const site *best = group->sites[team];
    group->sites[team] = NULL;
    for (int each = 0; each < teams; each++) {
        own[each] = each == team ? 0 : group->sites[each]->walks[each];
        rest[each] = search->totals[each];
        for (int other = 0; other < teams; other++)
            rest[each] += other == team ? 0 : group->sites[other]->walks[each];
    }
    for (const site *site = search->sites; site < search->sites + search->site_count; site++) {
        own[team] = site->walks[team];
        for (int each = 0; each < teams; each++)
            totals[each] = rest[each] + site->walks[each];
        int32_t merit = site->merit - 2 * spread_of(totals, teams) - 2 * spread_of(own, teams);
        if (merit + WALK_STEP * search->spacing <= best_merit)
            continue;
        int gap = gap_within(search, group, site);
        merit += WALK_STEP * int_min(gap, search->spacing);
        if (merit > best_merit && gap > search->radius && !is_in(group, site)) {
            best_merit = merit;
            best = site;
        }
    }
    group->sites[team] = best;
}

static zone_search begin_search(const fair_ground *ground) {
    int nodes = ground->graph.end - 1,
        stride = nodes / int_min(SITES_MAX, WALKS_MAX / ground->teams) + 1;
    zone_search search = {ground, .sites = NEW_ARRAY(site, nodes / stride + 1)};
    for (int node = 1; node <= nodes; node += stride)
        search.sites[search.site_count++] = site_at(ground, node);
    search.radius = RADIUS_MAX;
    return search;
}

/* Each zone is as large and as far from the rest as if no more were to follow, since a round may
 * open only the first few. */
static void fit_to_count(zone_search *search, int count) {
    int shares = count + 2 * search->ground->teams;
    for (search->spacing = 0;
         search->spacing * search->spacing * shares < search->ground->graph.end;)
        search->spacing++;
    search->radius = int_min(search->radius, search->spacing / 4);
}

int fair_zones_place(const fair_ground *ground, map_marker *zones, int count, int wanted,
                     int most) {
    zone_search search = begin_search(ground);
    fit_to_count(&search, 1 + ground->teams);
    for (int i = 0; i < count; i++)
        keep_clear_of(&search, zones[i].cells);
    site middle = count ? (site){0} : find_middle(&search);
    if (middle.gap > search.radius && middle.merit >= 0 &&
        spread_of(middle.walks, ground->teams) <= 2 * WALK_STEP + middle.mean_walk / 16)
        zones[count++] = add_zone(&search, &middle);
    while (count < wanted && count + ground->teams <= most && search.radius >= 0) {
        fit_to_count(&search, count + ground->teams);
        group group;
        if (!find_group(&search, &group)) {
            search.radius--;
            continue;
        }
        for (int team = 0; team < ground->teams; team++)
            even_out(&search, &group, team);
        for (int team = 0; team < ground->teams; team++)
            zones[count++] = add_zone(&search, group.sites[team]);
    }
    if (count == 0)
        zones[count++] = (map_marker){MARKER_ZONE, .cells = cell_box_of(middle.at)};
    free(search.sites);
    return count;
}
