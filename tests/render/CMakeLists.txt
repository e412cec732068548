ledge_test(render ledge_render)
