/* Ledge's runtime for C, and for every language that can call C. docs/runtime.md is its manual.
 *
 * - Text is UTF-8 and ends with a zero. Where a name may be left out, NULL and "" mean the same.
 * - A `level` is a level's name, id or file, or none for the one that the player is in. Places are in its pixels.
 * - A `thing` is the "thing" member of a value, or the name or id of an entity in the player's level.
 * - A call that fails returns NULL or a negative LedgeError and changes nothing; ledge_error() says why.
 * - A returned value belongs to its game, and lasts until the next call on that game.
 * - Use a game and its copies from one thread at a time.
 */
#ifndef LEDGE_H
#define LEDGE_H

/* NOLINTBEGIN(modernize-*, performance-enum-size, readability-identifier-naming): it is C. */
#include <stdint.h>

#if defined(_WIN32) && defined(LEDGE_BUILDING_LIBRARY)
#define LEDGE_API __declspec(dllexport)
#elif defined(__GNUC__)
#define LEDGE_API __attribute__((visibility("default")))
#else
#define LEDGE_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct LedgeGame LedgeGame;
typedef struct LedgeFiles LedgeFiles;
typedef struct LedgeValue LedgeValue;

typedef enum LedgeError {
    LEDGE_BAD_CALL = -1,  /* A handle or a text that is needed is NULL. */
    LEDGE_BAD_INPUT = -2, /* A file, a save, a name or a number is wrong. */
    LEDGE_NO_MEMORY = -3
} LedgeError;

typedef enum LedgeButton {
    LEDGE_LEFT = 1,
    LEDGE_RIGHT = 2,
    LEDGE_UP = 4,
    LEDGE_DOWN = 8,
    LEDGE_JUMP = 16,
    LEDGE_DASH = 32,
    LEDGE_USE = 64
} LedgeButton;

typedef enum LedgeDrawFlag {
    LEDGE_NO_BACKGROUND = 1,
    LEDGE_NO_PLACEHOLDERS = 2, /* Leaves out blocks and actors that have no art. */
    LEDGE_SHAPES = 4           /* Adds a box over each tile that acts. */
} LedgeDrawFlag;

typedef enum LedgeKind { LEDGE_NULL, LEDGE_BOOLEAN, LEDGE_NUMBER, LEDGE_TEXT, LEDGE_LIST, LEDGE_OBJECT } LedgeKind;

typedef enum LedgeBlend { LEDGE_NORMAL, LEDGE_ADD, LEDGE_MULTIPLY, LEDGE_SCREEN } LedgeBlend;

/* Put the source into the box, mirror it left to right, and turn it about its middle. */
typedef struct LedgeSprite {
    int32_t image; /* A place in ledge_images(), or -1 for a plain box of the colour. */
    int32_t source_x, source_y, source_width, source_height;
    float x, y, width, height; /* Pixels of the screen. */
    float angle;               /* Degrees clockwise. */
    int32_t mirrored;
    int32_t blend;                   /* A LedgeBlend. */
    uint8_t red, green, blue, alpha; /* They multiply the pixels. */
} LedgeSprite;

/* Why the last call that failed on this thread did. */
LEDGE_API const char* ledge_error(void);

/* Values have the shape of JSON. NULL counts as a null value, and asking a value for what it is not gives 0, "" or
 * NULL, so calls can be chained. */
LEDGE_API int32_t ledge_kind(const LedgeValue* value);
LEDGE_API double ledge_number(const LedgeValue* value); /* A boolean is 0 or 1. */
LEDGE_API const char* ledge_text(const LedgeValue* value);
LEDGE_API int32_t ledge_size(const LedgeValue* value); /* A text's bytes, a list's items or an object's members. */
LEDGE_API const LedgeValue* ledge_item(const LedgeValue* value, int32_t place); /* Of a list or an object, from 0. */
LEDGE_API const char* ledge_key(const LedgeValue* object, int32_t place);
LEDGE_API const LedgeValue* ledge_get(const LedgeValue* object, const char* key);

/* An export in memory. Put in each file that ledge_files_needed() names, until it gives "". */
LEDGE_API LedgeFiles* ledge_files_new(void);
LEDGE_API const char* ledge_files_needed(LedgeFiles* files);
LEDGE_API int32_t ledge_files_put(LedgeFiles* files, const char* name, const char* bytes, int32_t size);
LEDGE_API void ledge_files_free(LedgeFiles* files); /* Games that were opened from them go on. */

/* `path` is an export's folder, its index, or the file of the level to start in. WebAssembly has only the second. */
LEDGE_API LedgeGame* ledge_open(const char* path);
LEDGE_API LedgeGame* ledge_open_files(const LedgeFiles* files);
LEDGE_API LedgeGame* ledge_copy(const LedgeGame* game); /* It plays on by itself, as for rewinding. */
LEDGE_API void ledge_close(LedgeGame* game);

/* Playing. */
LEDGE_API int32_t ledge_start(LedgeGame* game, const char* level); /* A new game. No level is the first. */
LEDGE_API int32_t ledge_advance(LedgeGame* game, double seconds);  /* The number of ticks to play in this frame. */
LEDGE_API const LedgeValue* ledge_tick(LedgeGame* game, int32_t buttons); /* The events. */
LEDGE_API int32_t ledge_set_time_scale(LedgeGame* game, double scale);
LEDGE_API const LedgeValue* ledge_state(LedgeGame* game); /* As `ledge play` prints it. */
LEDGE_API const LedgeValue* ledge_player(LedgeGame* game);
LEDGE_API const LedgeValue* ledge_message(LedgeGame* game); /* What there is to read, or a null value. */
LEDGE_API const LedgeValue* ledge_prompt(LedgeGame* game);  /* What the use button acts on, or a null value. */

/* Reading. */
LEDGE_API const LedgeValue* ledge_index(LedgeGame* game);
LEDGE_API const LedgeValue* ledge_level(LedgeGame* game, const char* level);
/* Those with this name, id or type, or else all. */
LEDGE_API const LedgeValue* ledge_entities(LedgeGame* game, const char* called, const char* level);
LEDGE_API const LedgeValue* ledge_tile(LedgeGame* game, const char* layer, int32_t column, int32_t row,
                                       const char* level);
LEDGE_API const LedgeValue* ledge_describe(LedgeGame* game, const char* thing);
LEDGE_API int32_t ledge_variable(LedgeGame* game, const char* name);

/* Asking what is where. `flags` are names of behaviours between spaces, such as "solid hazard". */
LEDGE_API const LedgeValue* ledge_sweep(LedgeGame* game, double x, double y, int32_t width, int32_t height, double by_x,
                                        double by_y);
LEDGE_API const LedgeValue* ledge_ray(LedgeGame* game, double from_x, double from_y, double to_x, double to_y,
                                      const char* flags); /* No flags is "solid". */
LEDGE_API const LedgeValue* ledge_contacts(LedgeGame* game, double x, double y, double width, double height,
                                           const char* flags); /* No flags is any. */

/* Changing. An entity and the player are placed by the middle of their lower edge. */
LEDGE_API int32_t ledge_set_tile(LedgeGame* game, const char* layer, int32_t column, int32_t row, const char* tile,
                                 int32_t orientation, const char* level);
LEDGE_API const LedgeValue* ledge_add_entity(LedgeGame* game, const char* type, double x, double y, const char* level);
LEDGE_API int32_t ledge_move_entity(LedgeGame* game, const char* thing, double x, double y);
LEDGE_API int32_t ledge_remove(LedgeGame* game, const char* thing); /* 1 if it was there. */
LEDGE_API int32_t ledge_set_variable(LedgeGame* game, const char* name, int32_t value);
LEDGE_API int32_t ledge_grant_ability(LedgeGame* game, const char* key, double value);
LEDGE_API int32_t ledge_push_player(LedgeGame* game, double x, double y); /* Pixels per second. */
LEDGE_API int32_t ledge_hurt_player(LedgeGame* game);                     /* 1 if that killed them. */
LEDGE_API int32_t ledge_move_player(LedgeGame* game, double x, double y, const char* level);
LEDGE_API int32_t ledge_enter(LedgeGame* game, const char* level); /* Moves the player to its start. */

/* Drawing. */
LEDGE_API const LedgeValue* ledge_images(LedgeGame* game); /* The names of their files. */
LEDGE_API int32_t ledge_set_view_size(LedgeGame* game, double width, double height);
LEDGE_API const LedgeValue* ledge_view(LedgeGame* game); /* The camera's box. */
LEDGE_API int32_t ledge_shake(LedgeGame* game, double pixels, double seconds);
/* Puts one of the game's own actors into the next draw list. No clip is "idle", and no facing "east". */
LEDGE_API int32_t ledge_show(LedgeGame* game, const char* type, double x, double y, double width, double height,
                             const char* clip, const char* facing);
/* These make the draw list of the camera's view or of another, with `zoom` pixels of the screen to one of the level,
 * and return its length. */
LEDGE_API int32_t ledge_draw(LedgeGame* game, double zoom, int32_t flags);
LEDGE_API int32_t ledge_draw_view(LedgeGame* game, double x, double y, double width, double height, double zoom,
                                  int32_t flags);
LEDGE_API const LedgeSprite* ledge_sprites(const LedgeGame* game); /* That list, from back to front, until the next. */

/* Keeping. */
LEDGE_API const LedgeValue* ledge_save(LedgeGame* game); /* A text of ledge_size() bytes, with zeros among them. */
LEDGE_API int32_t ledge_restore(LedgeGame* game, const char* bytes, int32_t size);
LEDGE_API int32_t ledge_reload(LedgeGame* game, const LedgeFiles* files); /* 1 if it had changed. No files: its own. */
LEDGE_API const LedgeValue* ledge_run(LedgeGame* game); /* The buttons so far as inputs, or a null value. */
LEDGE_API const LedgeValue* ledge_replay(LedgeGame* game, const char* inputs); /* As `ledge play` prints it. */

/* Searches the game, with its changes and abilities, from a level's start; no level is the first. With `whole`, it also
 * looks for soft-locks. `most_ticks` bounds the work for each level, and 0 takes the usual bound. */
LEDGE_API const LedgeValue* ledge_solve(LedgeGame* game, const char* level, int32_t whole, int32_t most_ticks);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*, performance-enum-size, readability-identifier-naming) */

#endif
