#include "recipes.h"

ledge_status chase_one_move(const ledge_map *map, ledge_search *search, chase *hunter,
                            ledge_point prey, const ledge_reach *bite) {
    if (hunter->taken == hunter->count) {
        ledge_search_options options = LEDGE_SEARCH_OPTIONS_INIT;
        options.budget = hunter->budget;
        ledge_route route;
        ledge_status status = ledge_path_to_attack(map, search, hunter->at, prey, NULL, bite,
                                                   LEDGE_DEFAULT, &options, &route);
        if (status == LEDGE_BUDGET && hunter->budget < CHASE_MOST_BUDGET)
            hunter->budget *= 2;
        else if (status != LEDGE_OK || route.count == 0)
            return status; /* it can bite, or it gives up */
        hunter->taken = 0;
        hunter->count = route.count < CHASE_STEPS ? route.count : CHASE_STEPS;
        for (size_t i = 0; i < hunter->count; i++) hunter->steps[i] = route.steps[i];
    }
    if (hunter->taken < hunter->count &&
        !take_next_move(map, &hunter->at, hunter->steps[hunter->taken++], NULL))
        hunter->count = hunter->taken; /* the map has changed, so plan again */
    return LEDGE_OUT_OF_REACH;
}
