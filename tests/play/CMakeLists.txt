ledge_test(play ledge_play)
