ledge_test(ui ledge_ui)
