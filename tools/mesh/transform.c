#include "mesh/transform.h"

transform transform_compose(const transform *outer, transform inner) {
    transform both = {0};
    for (int row = 0; row < 3; row++) {
        both.rows[row][3] = outer->rows[row][3];
        for (int column = 0; column < 4; column++)
            for (int i = 0; i < 3; i++)
                both.rows[row][column] += outer->rows[row][i] * inner.rows[i][column];
    }
    return both;
}

transform transform_from_parts(const double translation[3], const double rotation[4],
                               const double scale[3]) {
    double x = rotation[0], y = rotation[1], z = rotation[2], w = rotation[3];
    double norm = x * x + y * y + z * z + w * w; /* a quantized one is not quite 1 */
    double s = norm > 0 ? 2 / norm : 0;
    transform made = {{{1 - s * (y * y + z * z), s * (x * y - z * w), s * (x * z + y * w)},
                       {s * (x * y + z * w), 1 - s * (x * x + z * z), s * (y * z - x * w)},
                       {s * (x * z - y * w), s * (y * z + x * w), 1 - s * (x * x + y * y)}}};
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) made.rows[row][column] *= scale[column];
        made.rows[row][3] = translation[row];
    }
    return made;
}

transform transform_from_columns(const double matrix[16]) {
    transform made;
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 4; column++)
            made.rows[row][column] = matrix[4 * column + row];
    return made;
}

double transform_determinant(const transform *by) {
    double determinant = 0;
    for (int i = 0; i < 3; i++)
        determinant += by->rows[0][i] * (by->rows[1][(i + 1) % 3] * by->rows[2][(i + 2) % 3] -
                                         by->rows[1][(i + 2) % 3] * by->rows[2][(i + 1) % 3]);
    return determinant;
}

bool transform_mirrors(const transform *by) {
    return transform_determinant(by) < 0;
}

void transform_point(const transform *by, const double from[3], double to[3]) {
    double x = from[0], y = from[1], z = from[2];
    for (int axis = 0; axis < 3; axis++) {
        const double *row = by->rows[axis];
        to[axis] = row[0] * x + row[1] * y + row[2] * z + row[3];
    }
}
