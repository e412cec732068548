ledge_test(core ledge::core)
