/* Fourcorner for C99, and for any language that can call C. Link with libfourcorner.
 *
 * Errors. A function that can fail returns FOURCORNER_OK or a code, and fourcorner_error_message
 * then says what went wrong. A call that fails changes nothing.
 *
 * Structs. One that begins with `size` may gain members in a later release. Always start from its
 * fourcorner_default_* function, for results too, and a compiled game keeps working.
 *
 * Text is UTF-8. Coordinates lie within +-1,000,000 and are rounded to 0.001; y points down.
 *
 * Threads. A scene is for one thread at a time. Different scenes share nothing.
 */
#ifndef FOURCORNER_FOURCORNER_H
#define FOURCORNER_FOURCORNER_H

/* NOLINTBEGIN(modernize-*,readability-identifier-naming,performance-enum-size): this is C. */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifndef FOURCORNER_API
#define FOURCORNER_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Errors ---- */

typedef int32_t fourcorner_error;
enum {
    FOURCORNER_OK = 0,
    FOURCORNER_BAD_ARGUMENT = 1, /* Such as a null, or a number out of range. */
    FOURCORNER_NO_SUCH_ID = 2,
    FOURCORNER_BAD_INPUT = 3,        /* A file, a text or a saved bake cannot be used. */
    FOURCORNER_BUFFER_TOO_SMALL = 4, /* The count is set, and says how much room is needed. */
    FOURCORNER_TOO_LARGE = 5,        /* Memory ran out, or a limit was passed. */
    FOURCORNER_INTERNAL_ERROR = 6
};

/* About the latest call that failed on this thread. It lasts until the next one does. */
FOURCORNER_API const char* fourcorner_error_message(void);

/* Of the library that is loaded, such as "1.0.0". */
FOURCORNER_API const char* fourcorner_version(void);

/* ---- Scenes ---- */

/* Obstacles, landmarks and trips, with what the router has learned about them. */
typedef struct fourcorner_scene fourcorner_scene;

typedef struct fourcorner_point {
    double x;
    double y;
} fourcorner_point;

typedef struct fourcorner_rect {
    double x;
    double y;
    double width;
    double height;
} fourcorner_rect;

/* A file that is already in memory, as in a game that packs its assets. */
typedef struct fourcorner_file {
    const char* path;
    const void* bytes;
    size_t byte_count;
} fourcorner_file;

typedef struct fourcorner_open_options {
    uint32_t size;
    /* Rules for what is solid, as for --solid. With none, the layer that is named for walls is. */
    uint32_t solid_count;
    const char* const* solid;
    /* Which level of a project to open, as for --level, or null. */
    const char* level;
    /* These are read in place of the files that have their paths. */
    const fourcorner_file* files;
    uint32_t file_count;
} fourcorner_open_options;

static inline fourcorner_open_options fourcorner_default_open_options(void) {
    fourcorner_open_options options = {sizeof options, 0, NULL, NULL, NULL, 0};
    return options;
}

/* Makes an empty scene with no bounds, whose agent is a square of width 10. */
FOURCORNER_API fourcorner_error fourcorner_create_scene(fourcorner_scene** scene);

/* Opens a scene file, a Tiled or LDtk level, or a Moving AI map. `options` may be null. */
FOURCORNER_API fourcorner_error fourcorner_open_scene(const char* path,
                                                      const fourcorner_open_options* options,
                                                      fourcorner_scene** scene);

/* `scene` may be null. */
FOURCORNER_API void fourcorner_destroy_scene(fourcorner_scene* scene);

/* What was doubtful in the scene's input, a line each. It lasts until the scene is changed. */
FOURCORNER_API fourcorner_error fourcorner_get_warnings(const fourcorner_scene* scene,
                                                        const char** warnings);

/* Adds the obstacles, landmarks and trips of `json`, which is the text of a scene file. This is how
 * to add doors, keys and ways. Its obstacles take the ids from `*first_id` on, and `first_id` may
 * be null. Its bounds replace the scene's, if it has any. Its settings are not used, so if it has
 * any, they must give the scene's agent. */
FOURCORNER_API fourcorner_error fourcorner_add_json(fourcorner_scene* scene, const char* json,
                                                    uint32_t* first_id);

/* The agent stays inside the bounds. Null removes them. */
FOURCORNER_API fourcorner_error fourcorner_set_bounds(fourcorner_scene* scene,
                                                      const fourcorner_rect* bounds);

/* The centres of the landmarks that a selector matches, such as an object's name or class. */
FOURCORNER_API fourcorner_error fourcorner_find_landmarks(fourcorner_scene* scene,
                                                          const char* selector,
                                                          fourcorner_point* centres,
                                                          uint32_t capacity, uint32_t* count);

/* ---- Agents ---- */

enum { FOURCORNER_AGENT_BOX = 0, FOURCORNER_AGENT_ROUND = 1 };

/* It never turns. A round one with unequal sides is a capsule. A height of 0 means its width. */
typedef struct fourcorner_agent {
    int32_t shape;
    double width;
    double height;
} fourcorner_agent;

/* Sets the agent for every route, bake and trip that names none. */
FOURCORNER_API fourcorner_error fourcorner_set_agent(fourcorner_scene* scene,
                                                     const fourcorner_agent* agent);

/* ---- Obstacles ---- */

enum {
    FOURCORNER_RECTANGLE = 0,
    FOURCORNER_POLYGON = 1, /* Three or more points. */
    FOURCORNER_LINE = 2,    /* Two or more points, and a radius that may be 0. */
    FOURCORNER_CIRCLE = 3   /* One point, and a radius. */
};

typedef struct fourcorner_shape {
    uint32_t size;
    int32_t kind;
    fourcorner_rect rect;
    double radius;
    const fourcorner_point* points;
    uint32_t point_count;
} fourcorner_shape;

static inline fourcorner_shape fourcorner_default_shape(void) {
    fourcorner_shape shape = {sizeof shape, FOURCORNER_RECTANGLE, {0, 0, 0, 0}, 0, NULL, 0};
    return shape;
}

/* An obstacle's id is its place in the scene's list, and is never used again. `id` may be null. */
FOURCORNER_API fourcorner_error fourcorner_add_obstacle(fourcorner_scene* scene,
                                                        const fourcorner_shape* shape,
                                                        uint32_t* id);
FOURCORNER_API fourcorner_error fourcorner_set_shape(fourcorner_scene* scene, uint32_t id,
                                                     const fourcorner_shape* shape);
FOURCORNER_API fourcorner_error fourcorner_move_obstacle(fourcorner_scene* scene, uint32_t id,
                                                         fourcorner_point by);
FOURCORNER_API fourcorner_error fourcorner_remove_obstacle(fourcorner_scene* scene, uint32_t id);

/* Lets routes through an obstacle, or stops them again. A door is solid until this opens it. Checks
 * take no notice: they play the game from its start. */
FOURCORNER_API fourcorner_error fourcorner_set_open(fourcorner_scene* scene, uint32_t id,
                                                    bool is_open);

/* The ids of the obstacles that have this name. */
FOURCORNER_API fourcorner_error fourcorner_find_obstacles(const fourcorner_scene* scene,
                                                          const char* name, uint32_t* ids,
                                                          uint32_t capacity, uint32_t* count);

/* ---- Routes ---- */

enum { FOURCORNER_CLASSIC = 0, FOURCORNER_REFINED = 1, FOURCORNER_SHORTEST = 2 };

/* A status. A later release may add more, and none of those will mean success. */
enum {
    FOURCORNER_REACHED = 0,
    FOURCORNER_COLLIDES = 1,      /* Only from the classic router: a leg enters an obstacle. */
    FOURCORNER_UNREACHABLE = 2,   /* The route ends as near to the goal as the agent can get. */
    FOURCORNER_GOAL_BLOCKED = 3,  /* So does this one: the agent does not fit at the goal. */
    FOURCORNER_START_BLOCKED = 4, /* There are no waypoints. */
    FOURCORNER_NO_MATCH = 5,      /* These three are only for verdicts. */
    FOURCORNER_SOFT_LOCK = 6,
    FOURCORNER_UNDECIDED = 7
};

/* Such as "goal_blocked", or null for a number that is no status. */
FOURCORNER_API const char* fourcorner_status_name(int32_t status);

typedef struct fourcorner_route_options {
    uint32_t size;
    int32_t router;
    /* Null for the scene's. */
    const fourcorner_agent* agent;
    /* For the classic and refined routers. */
    int32_t dots;
} fourcorner_route_options;

static inline fourcorner_route_options fourcorner_default_route_options(void) {
    fourcorner_route_options options = {sizeof options, FOURCORNER_SHORTEST, NULL, 50};
    return options;
}

typedef struct fourcorner_route {
    uint32_t size;
    int32_t status;
    double length;
    /* How far from the goal it ends. */
    double miss;
    uint32_t waypoint_count;
    /* The start was too near a wall, so the first leg is a step to where the agent fits. */
    bool stepped_out;
} fourcorner_route;

static inline fourcorner_route fourcorner_default_route(void) {
    fourcorner_route route = {sizeof route, FOURCORNER_START_BLOCKED, 0, 0, 0, false};
    return route;
}

/* A goal that cannot be reached is no error, so look at `route->status`. `options` may be null. */
FOURCORNER_API fourcorner_error fourcorner_find_route(fourcorner_scene* scene,
                                                      fourcorner_point start, fourcorner_point goal,
                                                      const fourcorner_route_options* options,
                                                      fourcorner_point* waypoints,
                                                      uint32_t capacity, fourcorner_route* route);

typedef struct fourcorner_pose {
    uint32_t size;
    bool has_arrived;
    fourcorner_point position;
    /* Degrees clockwise from up. */
    double heading;
} fourcorner_pose;

static inline fourcorner_pose fourcorner_default_pose(void) {
    fourcorner_pose pose = {sizeof pose, false, {0, 0}, 0};
    return pose;
}

/* Where an agent is after `tick` ticks of walking `speed` units a tick along the waypoints. */
FOURCORNER_API fourcorner_error fourcorner_follow(const fourcorner_point* waypoints, uint32_t count,
                                                  double speed, int64_t tick,
                                                  fourcorner_pose* pose);

/* ---- Baking ---- */

/* Prepares the scene as it is now, so that the shortest router is much faster for one agent, or for
 * the scene's if that is null. Any change to the obstacles or the bounds drops the bake. */
FOURCORNER_API fourcorner_error fourcorner_bake(fourcorner_scene* scene,
                                                const fourcorner_agent* agent);

/* The scene's bake, in the form that `fourcorner bake` writes. */
FOURCORNER_API fourcorner_error fourcorner_save_bake(const fourcorner_scene* scene, void* bytes,
                                                     size_t capacity, size_t* count);

/* A bake that is damaged, or is for other obstacles or another agent, is FOURCORNER_BAD_INPUT. */
FOURCORNER_API fourcorner_error fourcorner_load_bake(fourcorner_scene* scene,
                                                     const fourcorner_agent* agent,
                                                     const void* bytes, size_t count);

/* ---- Checks ---- */

typedef struct fourcorner_check_options {
    uint32_t size;
    /* As for --narrow. */
    bool finds_narrow_gaps;
    /* A JSON list of trips, as a scene file has them, to check in place of the scene's. Or null. */
    const char* trips;
} fourcorner_check_options;

static inline fourcorner_check_options fourcorner_default_check_options(void) {
    fourcorner_check_options options = {sizeof options, false, NULL};
    return options;
}

/* Its texts, and those of its verdicts, last until the scene is next checked or is destroyed. */
typedef struct fourcorner_report {
    uint32_t size;
    uint32_t verdict_count;
    /* All that was found, as the lines of `fourcorner check --json`. */
    const char* json;
    /* A line each. */
    const char* warnings;
    /* There is at least one verdict, every one is ok, and every level could be read. */
    bool passed;
} fourcorner_report;

static inline fourcorner_report fourcorner_default_report(void) {
    fourcorner_report report = {sizeof report, 0, NULL, NULL, false};
    return report;
}

typedef struct fourcorner_verdict {
    uint32_t size;
    /* Its trip's place in the list. A trip with selectors has a verdict for each match. */
    uint32_t trip;
    /* Half the width of the largest agent that makes the trip, or -1 if none is known to. */
    double max_offset;
    /* Why it is not ok, or else empty. */
    const char* message;
    int32_t status;
    /* The trip does what it expects. */
    bool ok;
} fourcorner_verdict;

static inline fourcorner_verdict fourcorner_default_verdict(void) {
    fourcorner_verdict verdict = {sizeof verdict, 0, -1, NULL, FOURCORNER_UNDECIDED, false};
    return verdict;
}

/* Does what `fourcorner check` does, doors and keys included. `options` may be null. If the
 * call fails, `report` is one that has not passed. */
FOURCORNER_API fourcorner_error fourcorner_check(fourcorner_scene* scene,
                                                 const fourcorner_check_options* options,
                                                 fourcorner_report* report);

/* A verdict of the scene's latest check. */
FOURCORNER_API fourcorner_error fourcorner_get_verdict(const fourcorner_scene* scene,
                                                       uint32_t index, fourcorner_verdict* verdict);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*,readability-identifier-naming,performance-enum-size) */

#endif
