/* The options that say what a picture shows. */
#ifndef DRAW_VIEW_OPTIONS_H
#define DRAW_VIEW_OPTIONS_H

#include "common/options.h"
#include "draw/picture.h"

typedef struct view_options {
    char *storey, *cut, *crop, *zoom;
    struct poptOption table[5];
} view_options;

/* For POPT_ARG_INCLUDE_TABLE. popt stores what it meets in *words. */
struct poptOption *view_option_table(view_options *words);
void view_options_clear(view_options *words);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(view_options, view_options_clear)

/* X,Y,W,H. NULL leaves *area alone. */
bool parse_area(const char *text, const char *name, cell_area *area, GError **error);
bool parse_view(const view_options *words, picture_view *view, GError **error);

/* Fails unless `path`, which may be NULL, ends in .png. */
bool check_picture_name(const char *path, GError **error);

#endif
