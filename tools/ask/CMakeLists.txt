target_sources(ledge_cli PRIVATE ask.c explain_combat.c explain_move.c info.c words.c)
