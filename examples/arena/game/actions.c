#include "actions.h"

#include "monsters.h"

enum { PLAYER_DEAD_TICKS = 3 * TICKS_PER_SECOND, MONSTER_DEAD_TICKS = 15 * TICKS_PER_SECOND };
enum { LINK_TICKS = 16, STAGGER_TICKS = 4, MOST_MOVES = 64 };

void announce(game *play, event_type type, const actor *who, const actor *whom, int32_t damage,
              ledge_point at) {
    event news = {type, (int32_t)(who - play->actors), (int32_t)(whom - play->actors), damage, at};
    g_array_append_val(play->events, news);
}

void revive(const game *play, actor *who) {
    *who = (actor){.move_at = play->tick,
                   .state = IDLE,
                   .health = who->kind->health,
                   .kind = who->kind,
                   .at = who->home,
                   .home = who->home,
                   .prey = NOBODY};
}

void die(game *play, actor *who, const actor *killer) {
    who->health = 0;
    who->state = DEAD;
    who->move_at = play->tick + (who->kind->id == PLAYER ? PLAYER_DEAD_TICKS : MONSTER_DEAD_TICKS);
    announce(play, DIED, killer, who, 0, who->at);
}

static void check_fall(game *play, actor *who, const actor *cause, int32_t health_before) {
    if (who->health == health_before) return;
    announce(play, FELL, cause, who, health_before - who->health, who->at);
    if (who->health <= 0) die(play, who, cause);
}

/* Charges the time of a move, and tells of its fall. */
static void end_move(game *play, actor *who, bool diagonal, int32_t health_before) {
    int32_t ticks = who->kind->step_ticks;
    who->move_at = play->tick + (diagonal ? (ticks * 7 + 2) / 5 : ticks);
    check_fall(play, who, who, health_before);
}

static ledge_status advance(game *play, actor *who, ledge_point to, int32_t move) {
    int32_t health = who->health;
    bool diagonal = to.x != who->at.x && to.y != who->at.y;
    ledge_status status = play->rules->advance(&play->world, who, to);
    end_move(play, who, diagonal, health);
    if (status == LEDGE_OK && move == LEDGE_MOVE_LINK && is_alive(who)) {
        who->move_at = play->tick + LINK_TICKS;
        announce(play, CLIMBED, who, who, 0, who->at);
    }
    return status;
}

/* A link that ends in the neighbouring cell that `way` points to. */
static bool find_ladder(const game *play, const actor *who, stride way, ledge_point *end) {
    ledge_edge moves[MOST_MOVES];
    size_t count;
    if (play->rules != &rules_ledge ||
        ledge_moves(play->world.map, who->at, &who->kind->body, moves, MOST_MOVES, &count))
        return false;
    for (size_t i = 0; i < count; i++) {
        *end = moves[i].end;
        if (moves[i].kind == LEDGE_MOVE_LINK && end->x == who->at.x + way.dx &&
            end->y == who->at.y + way.dy)
            return true;
    }
    return false;
}

ledge_status take_step(game *play, actor *who, stride way) {
    ledge_point end;
    if (find_ladder(play, who, way, &end)) return advance(play, who, end, LEDGE_MOVE_LINK);
    int32_t health = who->health;
    ledge_status status = play->rules->step(&play->world, who, way);
    end_move(play, who, way.dx && way.dy, health);
    return status;
}

static void knock_back(game *play, const actor *who, actor *target, int32_t cells) {
    int32_t health = target->health, distance = grid_distance(who->at, target->at);
    if (distance == 0) return;
    /* Twice the ratio, less the ratio, rounds it to the nearest cell. */
    int32_t dx = (target->at.x - who->at.x) * cells, dy = (target->at.y - who->at.y) * cells;
    play->rules->push(&play->world, target, target->at.x + 2 * dx / distance - dx / distance,
                      target->at.y + 2 * dy / distance - dy / distance);
    forget_plan(target);
    if (target->kind->id != PLAYER) target->move_at = play->tick + STAGGER_TICKS;
    check_fall(play, target, who, health);
}

void land_blow(game *play, actor *who, actor *target, const weapon *arm) {
    who->strike_at = play->tick + arm->ticks;
    target->health -= arm->damage;
    announce(play, arm->cells > 1 ? SHOT : STRUCK, who, target, arm->damage, target->at);
    if (target->health <= 0) die(play, target, who);
    if (is_alive(target) && arm->knock_back) knock_back(play, who, target, arm->knock_back);
    if (is_alive(target) && target->kind->id != PLAYER)
        monster_provoke(play, target, (int32_t)(who - play->actors));
}

void adopt_plan(game *play, actor *who, const trail *found, ledge_point goal) {
    who->goal = goal;
    who->plan_next = 0;
    who->plan_length = (uint8_t)MIN(found->route.count, MAX_PLAN);
    for (int i = 0; i < who->plan_length; i++) {
        planned_move move = {found->route.steps[i],
                             found->moves ? found->moves[i] : LEDGE_MOVE_STEP};
        play->plans[who - play->actors].moves[i] = move;
    }
}

void forget_plan(actor *who) {
    who->plan_next = who->plan_length = 0;
}

bool has_plan(const actor *who) {
    return who->plan_next < who->plan_length;
}

void follow_plan(game *play, actor *who) {
    planned_move next = play->plans[who - play->actors].moves[who->plan_next++];
    if (advance(play, who, next.to, next.kind) != LEDGE_OK) forget_plan(who);
}
