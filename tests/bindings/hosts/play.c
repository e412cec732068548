/* Prints the hash that the run ends on: played tick by tick, and then replayed from what the game recorded. */
#include <ledge/ledge.h>

#include <stdio.h>
#include <stdlib.h>

int main(void) {
    LedgeGame* game = ledge_open("levels");
    FILE* buttons = fopen("buttons", "r");
    if (game == NULL || buttons == NULL) {
        fprintf(stderr, "%s\n", ledge_error());
        return 1;
    }
    for (char line[8]; fgets(line, sizeof line, buttons) != NULL;) {
        ledge_tick(game, (int32_t)strtol(line, NULL, 10));
    }
    puts(ledge_text(ledge_get(ledge_state(game), "hash")));
    puts(ledge_text(ledge_get(ledge_replay(game, ledge_text(ledge_run(game))), "hash")));
    ledge_close(game);
    return fclose(buttons);
}
