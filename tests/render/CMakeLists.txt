ledge_test(render ledge_render ledge_formats)
