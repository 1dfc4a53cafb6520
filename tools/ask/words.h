/* Boxes and links, in words. Each result is for g_free. */
#ifndef TOOLS_ASK_WORDS_H
#define TOOLS_ASK_WORDS_H

#include <ledge.h>

#define POINT_FORMAT "%d,%d,%d"
#define POINT_VALUES(point) (point).x, (point).y, (point).z

/* Its heights, and its side and what it stops if those are out of the ordinary. */
char *describe_box(const ledge_box *box);
/* One that ledge_thin_boxes has given, with its border. */
char *describe_thin_box(const ledge_box *box);
char *describe_link(const ledge_link *link);

#endif
