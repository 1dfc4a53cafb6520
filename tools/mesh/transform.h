/* Affine transforms, in doubles: floats are too coarse far from the origin. */
#ifndef MESH_TRANSFORM_H
#define MESH_TRANSFORM_H

#include <stdbool.h>

typedef struct transform {
    double rows[3][4];
} transform;
#define IDENTITY ((transform){{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}})

transform transform_compose(const transform *outer, transform inner);

/* Scales, then turns by the quaternion x, y, z, w, then moves. */
transform transform_from_parts(const double translation[3], const double rotation[4],
                               const double scale[3]);

/* From the 16 numbers of a matrix, column by column. */
transform transform_from_columns(const double matrix[16]);

double transform_determinant(const transform *by);
bool transform_mirrors(const transform *by);

/* `to` may be `from`. */
void transform_point(const transform *by, const double from[3], double to[3]);

#endif
